format: 1
id: my-game
version: 0.1.0
title: My game
description: Two armies meet at a river. Hold the towns and destroy the enemy's units before night falls.

seats:
  west: {name: West, color: "#b5483c"}
  east: {name: East, color: "#2f639f"}

attributes:
  pieces:
    type:     {type: [infantry, cavalry, artillery], default: infantry, description: Its arm.}
    strength: {type: 0..20, default: 1, description: What it attacks with.}
    defense:  {type: 0..20, default: 0, description: "What it defends with. With 0, its strength."}
    movement: {type: 0..20, default: 3, description: Its movement points.}
    arrives:  {type: 0..20, default: 0, description: The turn on which it enters as a reinforcement.}
  spaces:
    objective: {type: 0..9, default: 0, description: The victory points for holding it.}

# These packs are all the rules. Each is described in Liege's docs/pack-reference.md, and "cite" points to text/rulebook.md.
packs:
  calendar: {track: turn, last: 6}
  forces:
    reserve:   {west: west-reserve, east: east-reserve}
    destroyed: {west: west-losses, east: east-losses}
  phases:
    sequence: [movement, combat]
    automatic: [combat]
    cite: {sequence: 1.1}
  hex-units:
    prohibited: [lake]
    closed-to: {marsh: [artillery]}
    cite: {terrain: 2.2, enemy: 2.1, losses: 3.3}
  reinforcements:
    entry: {west: west-edge, east: east-edge}
    cite: {reinforcements: 2.5}
  hex-movement:
    cost: {forest: 2, hill: 2, marsh: 2}
    stops: [marsh]
    crossing: {river: 2}
    road: {road: 2, bridge: 2}           # two hexes for a point
    cite: {movement: 2.1, terrain: 2.2}
  stacking:
    limit: 2
    cite: {stacking: 2.3}
  zones-of-control:
    not-across: [river]
    cite: {zones: 2.4}
  odds-combat:
    columns: [1-2, 1-1, 3-2, 2-1, 3-1, 4-1]
    table:
      - [ALR, AL,  AR,  NE,  DR,  DR]    # a roll of 1
      - [AL,  AR,  NE,  DR,  DR,  DLR]
      - [AR,  NE,  BL,  DR,  EX,  DLR]
      - [AR,  BL,  DR,  EX,  DLR, DE]
      - [NE,  DR,  DR,  DLR, DLR, DE]
      - [DR,  DR,  DLR, DLR, DE,  DE]
    shift: {town: 1, hill: 1}
    modifier: {forest: -1}
    hexside-shift: {river: 1, bridge: 1}
    cite: {combat: 3.1, results: 3.3}
  retreat:
    cite: {retreat: 3.4}
  advance:
    cite: {advance: 3.5}
  objectives:
    per-unit: 1
    wins-ties: west                      # since East has the last move
