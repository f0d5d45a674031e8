format: 1
id: stratego
version: 1.0.0
title: Stratego
description: Two hidden armies face each other across the lakes. Take the enemy's flag.
credits: >-
  Stratego is a trademark of its owner, who has no part in this sample.
  The art was made for Liege.
languages: [en, es]
main-scenario: classic

seats:
  red:  {name: Red, color: "#b83a32"}
  blue: {name: Blue, color: "#2b5ea7", turned: true}   # Blue sits across the table

options:
  first:
    name: First move
    type: [red, blue, random]
  numbering:
    name: Printed ranks
    description: Modern sets give the marshal a 10. The original ones gave him a 1.
    type: [modern, original]
  two-square:
    name: Two-square rule
    description: A piece may not cross the same border on four turns running.
    type: boolean
    default: true
  move-limit:
    name: Move limit
    description: The game is a draw after this many moves. 0 is no limit.
    type: 0..1000000
    default: 0

attributes:
  pieces:
    rank:     {type: 0..11, description: The higher rank wins a fight.}
    range:    {type: 0..99, default: 1, description: How many squares it may move in a line.}
    defeats:  {type: list of piece, description: "What it beats when it attacks, whatever the ranks."}
    modern:   {type: text, description: The rank printed in modern sets.}
    original: {type: text, description: The rank printed in the original sets.}

# The whole of the rules. Each pack is described in docs/packs.md.
packs:
  turns:
    first: {option: first}
    limit: {option: move-limit}
  secret-deployment:
    zone: {red: red-camp, blue: blue-camp}
    required: [flag]
  grid-movement:
    impassable: [lake]
  back-and-forth:
    enforced: {option: two-square}
    times: 3
    called: the two-square rule
  rank-combat:
    prize: [flag]
