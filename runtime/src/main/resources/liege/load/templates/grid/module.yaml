format: 1
id: my-game
version: 0.1.0
title: My game
description: Two small armies on a square grid. Take the enemy's king.

seats:
  white: {name: White, color: "#c9922e"}
  black: {name: Black, color: "#39465e", turned: true}

attributes:
  pieces:
    rank:  {type: 0..9, default: 1, description: The higher rank wins a fight.}
    range: {type: 0..9, default: 1, description: How many squares it may move in a line.}

# The rules. Each pack is described in Liege's docs/packs.md.
packs:
  turns:
    limit: 200
  grid-movement:
    impassable: [rock]
  rank-combat:
    equals-lose: defender
    prize: [king]
