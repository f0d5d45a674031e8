format: 1
id: forty-five
version: 1.0.0
title: The Forty-Five
description: >-
  The Jacobite rising of 1745, for two players, in half an hour. Bonnie Prince Charlie must win Scotland and march on
  London before the King's army comes home from Flanders.
languages: [en, es]

seats:
  jacobites:  {name: Jacobite, color: "#27508f"}
  government: {name: Government, color: "#b3302a"}

attributes:
  regions:
    home: {type: seat, name: Home}
  spaces:
    vp:      {type: boolean, name: Victory point}
    capital: {type: boolean, name: Capital}
  pieces:
    type:       {type: [unit, general], default: unit, name: Type}
    strength:   {type: 0..3, default: 0, name: Strength}
    initiative: {type: 1..3, name: Initiative}
    tactics:    {type: 1..3, name: Tactics}
    command:    {type: 1..6, name: Command}
  cards:
    points:      {type: 1..3, name: Points}
    once:        {type: boolean, name: Played once}
    earliest:    {type: 0..9, default: 0, name: First turn}
    timing:      {type: [action, battle], default: action, name: Timing}
    description: {type: text, name: Text}

# These are all the rules. "cite" gives the numbers of the rulebook.
packs:
  calendar:
    track: month
    last: 9
    winters: [5, 6, 7]
  forces:
    destroyed: {jacobites: jacobite-losses, government: government-losses}
    cite: {losses: 4.4}
  control:
  card-driven:
    deck: {jacobites: jacobites, government: government}
    hand-size: 3
    rounds: 2
    removed: history
    cite: {uses: 2.2, battle-events: 4.1}
  point-to-point:
    movement: 3
    winter-movement: 2
    cost: {pass: 2}
    cite: {activation: 3.1, movement: 3.2}
  battle-cards:
    deck: battle
    wild: [second-line]
    turning: [flank]
    crushing: [charge]
    cover: {hills: 1}
    barrier: {pass: 1}
    cite: {exchange: 4.3, retreat: 4.5}
  victory:
    track: vp
    capital-points: 1
    rout: 3
    challenger: jacobites
    share: 45
    conquest-from: 5
