name: The King's cards
owner: government
layout: event
back: back
cards:
  recall-from-flanders:
    name: Recall from Flanders
    description: From November. Cumberland, the Royals and Barrell arrive at London.
    points: 3
    once: true
    earliest: 4
    event:
      - reinforce: {pieces: [cumberland, royals, barrell], at: london}

  marshal-wade:
    name: Marshal Wade
    description: From October. Wade and the Dutch arrive at Newcastle.
    points: 2
    once: true
    earliest: 3
    event:
      - reinforce: {pieces: [wade, dutch], at: newcastle}

  hessians-at-leith:
    name: The Hessians at Leith
    description: From February. Take Edinburgh if no enemy unit is there. The Hessians arrive there.
    points: 3
    once: true
    earliest: 7
    event:
      - take-control: {spaces: [edinburgh]}
      - reinforce: {pieces: [hessians], at: edinburgh}

  argyll-militia:
    name: The Argyll militia
    description: Take Inveraray if no enemy unit is there. The Campbells arrive there.
    points: 1
    once: true
    event:
      - take-control: {spaces: [inveraray]}
      - reinforce: {pieces: [campbells], at: inveraray}

  forbes-of-culloden:
    name: Forbes of Culloden
    description: Take Inverness if no enemy unit is there. Loudoun arrives there.
    points: 2
    once: true
    event:
      - take-control: {spaces: [inverness]}
      - reinforce: {pieces: [loudoun], at: inverness}

  fresh-drafts:
    name: Hawley marches north
    description: From December. Hawley and Lascelles arrive at Newcastle. One of your units regains a step.
    points: 2
    earliest: 5
    event:
      - reinforce: {pieces: [hawley, lascelles], at: newcastle}
      - recover: 1

  home-with-the-plunder:
    name: Home with the plunder
    description: The Jacobites lose 1 step in the Lowlands or England.
    points: 2
    event:
      - losses: {steps: 1, seat: jacobites, regions: [lowlands, england]}

  military-roads:
    name: The military roads
    description: Play 2 operation points, with 2 more movement points.
    points: 3
    event:
      - forced-march: {points: 2, extra: 2}

  bradstreet-the-spy:
    name: Bradstreet the spy
    description: The Jacobites discard 2 cards at random.
    points: 1
    once: true
    event:
      - discard-cards: {count: 2, seat: jacobites}

  god-save-the-king:
    name: God Save the King
    description: If you hold London, gain 1 VP.
    points: 2
    once: true
    event:
      - when: {holds: [london], then: [score: 1]}

  bayonet-drill:
    name: The new bayonet drill
    description: If you defend, +2 battle cards.
    points: 1
    timing: battle
    event:
      - advantage: {cards: 2, when: defending}

  belfords-guns:
    name: Belford's guns
    description: In open country, +3 battle cards.
    points: 1
    once: true
    timing: battle
    event:
      - advantage: {cards: 3, terrain: [open]}
