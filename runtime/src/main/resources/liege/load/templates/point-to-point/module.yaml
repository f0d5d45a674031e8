format: 1
id: my-game
version: 0.1.0
title: My game
description: Two armies march between towns. Take the enemy's capital, or hold more towns when time runs out.

seats:
  north: {name: North, color: "#2f639f"}
  south: {name: South, color: "#b5483c"}

attributes:
  spaces:
    capital: {type: seat, description: Whose capital it is.}
  pieces:
    strength: {type: 1..9, default: 1, description: What it adds to its side's roll in a battle.}

# This pack runs the turns. Marches and battles are in rules/campaign.rules.
packs:
  turns:
    limit: 30
    prompt: March a piece to a neighbouring town
