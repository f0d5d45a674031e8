format: 1
id: my-game
version: 0.1.0
title: My game
description: A skirmish on a hex grid. Destroy the enemy, or hold the town when time runs out.

seats:
  west: {name: West, color: "#b5483c"}
  east: {name: East, color: "#2f639f"}

attributes:
  pieces:
    strength: {type: 1..9, default: 1, description: What it adds to its roll in a fight.}
    range:    {type: 0..9, default: 1, description: How many hexes it may move in a line.}
  terrain:
    cover: {type: 0..3, default: 0, description: What it adds to a defender's roll.}

# These packs run the turns and the movement. Fights are in rules/combat.rules.
packs:
  turns:
    limit: 40
  grid-movement:
    impassable: [lake]
