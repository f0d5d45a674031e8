name: The Prince's cards
owner: jacobites
layout: event
back: back
cards:
  standard-raised:
    name: The standard is raised
    description: The Stewarts and the MacGregors arrive at Glenfinnan.
    points: 2
    once: true
    event:
      - reinforce: {pieces: [stewarts, macgregors], at: glenfinnan}

  lord-george:
    name: Lord George Murray
    description: Murray and the Athollmen arrive at Atholl.
    points: 3
    once: true
    event:
      - reinforce: {pieces: [murray, athollmen], at: atholl}

  french-landing:
    name: The French land
    description: >-
      From November. Take Montrose if no enemy unit is there. Drummond, the Écossais and the Picquets arrive there.
    points: 3
    once: true
    earliest: 4
    event:
      - take-control: {spaces: [montrose]}
      - reinforce: {pieces: [drummond, ecossais, picquets], at: montrose}

  lewis-gordon:
    name: Lord Lewis Gordon
    description: From October. Take Aberdeen if no enemy unit is there. The Gordons arrive there.
    points: 2
    once: true
    earliest: 3
    event:
      - take-control: {spaces: [aberdeen]}
      - reinforce: {pieces: [gordons], at: aberdeen}

  manchester-regiment:
    name: The Manchester Regiment
    description: If you hold Manchester, Townley arrives there and you gain 1 VP.
    points: 1
    once: true
    event:
      - when:
          holds: [manchester]
          then:
            - reinforce: {pieces: [townley], at: manchester}
            - score: 1

  fiery-cross:
    name: The fiery cross
    description: If off the map, the Prince and the Camerons arrive at Glenfinnan. One of your units regains a step.
    points: 2
    event:
      - reinforce: {pieces: [charles, camerons], at: glenfinnan}
      - recover: 1

  netherbow-port:
    name: The Netherbow Port
    description: If you hold Stirling, take Edinburgh unless an enemy unit is there.
    points: 1
    once: true
    event:
      - when: {holds: [stirling], then: [take-control: {spaces: [edinburgh]}]}

  court-at-holyrood:
    name: Court at Holyrood
    description: If you hold Edinburgh, gain 2 VP.
    points: 2
    once: true
    event:
      - when: {holds: [edinburgh], then: [score: 2]}

  feint-at-congleton:
    name: The feint at Congleton
    description: Play 2 operation points, with 2 more movement points.
    points: 3
    event:
      - forced-march: {points: 2, extra: 2}

  black-friday:
    name: Black Friday
    description: The Government discards 1 card at random. If you hold Derby, gain 2 VP.
    points: 2
    once: true
    event:
      - discard-cards: {count: 1, seat: government}
      - when: {holds: [derby], then: [score: 2]}

  highland-charge:
    name: The Highland charge
    description: If you attack, +2 battle cards.
    points: 1
    timing: battle
    event:
      - advantage: {cards: 2, when: attacking}

  path-through-the-marsh:
    name: A path through the marsh
    description: The enemy draws 2 battle cards fewer.
    points: 1
    once: true
    timing: battle
    event:
      - advantage: {enemy-cards: -2}
