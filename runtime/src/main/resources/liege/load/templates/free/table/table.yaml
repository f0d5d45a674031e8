decks:
  orders: {map: field, at: [788, 105], discards-at: [897, 105], size: [95, 133]}

palette:
  army:    {name: Army, rosters: [army]}
  markers: {name: Markers, rosters: [markers], unlimited: true}

dice:
  combat:  {name: Combat, count: 2, key: F2}
  weather: {name: Weather, faces: [Sun, Sun, Sun, Rain, Rain, Fog]}

counters:
  points: {name: Victory points, per-seat: true}

turn: {phases: [Move, Fight], by-seat: true}

charts:
  help:
    name: A game to try
    text: |
      Deal three cards each. In your turn, move any units and play any cards, then fight.
      In a fight, each side rolls Combat and adds its strength. The lower total takes a hit.
      A unit with three hits is flipped, or eliminated if it was flipped already.
      Score a point for each turn that you hold the town. The first to five wins.
