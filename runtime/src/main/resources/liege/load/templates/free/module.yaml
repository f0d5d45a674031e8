format: 1
id: my-game
version: 0.1.0
title: My game
description: A free table with counters, cards and dice. Nothing is enforced, so any rules can be tried at once.

seats:
  red:  {name: Red, color: "#b5483c"}
  blue: {name: Blue, color: "#2f639f"}

attributes:
  pieces:
    strength: {type: 0..9, default: 1}
    move:     {type: 0..9, default: 2}
  cards:
    note: {type: text, default: ""}

# With no packs and no rules, the game is played on the free table. The folder "table" says what is on it.
