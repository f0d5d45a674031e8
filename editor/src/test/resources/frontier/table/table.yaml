# The trait "guard" and the chart "mill" are spelt like a piece and a space.
traits:
  guard:
    name: Soldier
    pieces: [guard, scout]
    states:
      hits: {name: Hits, max: 3}
      order: {levels: [Steady, {name: Shaken}]}
    commands:
      hit: {name: Take a hit, key: H, do: step hits 1}
      rest:
        name: Rest
        do: [set hits 0, send reserve, face fresh]
      promote: {do: [replace veteran, label guard]}
      muster: {do: ["drag 10,20 land", tuck mill]}
  card:
    decks: [orders]
    commands:
      give: {do: send red.hand}
      spend: {do: send orders.discards}
      back: {do: return orders}
decks:
  orders: {map: land, at: [500, 100]}
maps:
  land: {loose: [ford]}
palette:
  troops: {name: Troops, rosters: [army]}
dice:
  weather: {key: F2, faces: [Sun, Rain]}
counters:
  gold: {name: Gold}
turn: {phases: [March, Fight]}
charts:
  mill: {name: Help, text: mill}
