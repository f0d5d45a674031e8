name: Orders
layout: card

cards:
  dig-in:
    name: Dig in
    count: 4
    points: 2
    note: Raise earthworks by one level where you have a unit.
    event:
      - choose-space:
          where: = space.control == player() and friends(space, player()) and space.earthworks < 2
          then: [add: {variable: earthworks, of: = space}]
  ambush:
    name: Ambush
    count: 4
    points: 1
    timing: battle
    note: As a battle begins, your fire shifts two columns right.
    event: [lasting: {id: ambush, name: Ambush, seat: player, until: battle-ended}]
  fresh-drafts:
    name: Fresh drafts
    count: 3
    points: 3
    note: Two of your units each regain a step.
    event: [recover: 2]
  camp-fever:
    name: Camp fever
    count: 3
    points: 3
    note: The enemy loses a step in a marsh or in a stack of three.
    event:
      - losses: {seat: enemy, steps: 1, units: = unit.space.terrain == "marsh" or len(unit.space.pieces) >= 3}
  smugglers:
    name: Smugglers
    count: 3
    points: 2
    note: "Roll a die. 1: the enemy scores 1. 2-4: draw a card. 5-6: score 2."
    event: [roll-on: smugglers]
  salt-tax:
    name: Salt tax
    count: 2
    points: 3
    note: If you hold the Salt Pans, score 2 or draw two cards.
    event:
      - require: {that: = space("saltpans").control == player(), reason: You must hold the Salt Pans}
      - either:
          Score 2: [score: 2]
          Draw two cards: [draw-cards: 2]
  floods:
    name: Spring floods
    count: 2
    points: 2
    note: Until the year ends, every road costs 2 movement points.
    event: [lasting: {id: floods, name: Spring floods, until: turn-ends}]
  siege-train:
    name: Siege train
    count: 2
    points: 4
    note: A fort that you besiege is destroyed.
    event:
      - choose-space:
          where: = besieged(space) and enemy_fortress(space, player())
          then: [destroy-forts: '= [space]']
  guard-marches:
    name: The Guard marches
    count: 2
    points: 4
    once: true
    earliest: 2
    note: From the second year, your Guard arrives at your capital.
    event:
      - require: {that: '= find(player().supply, "guard") != None', reason: Your Guard has come already}
      - choose-space:
          where: = space.capital_of == player() and not has_foes(space, player()) and len(space.pieces) < 3
          then: [move: {pieces: '= [find(player().supply, "guard")]', to: = space}]
