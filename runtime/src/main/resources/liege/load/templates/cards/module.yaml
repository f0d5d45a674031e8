format: 1
id: my-game
version: 0.1.0
title: My game
description: Each seat plays a card, and the stronger takes the trick. The most points win.

seats:
  south: {name: South, color: "#b5483c"}
  north: {name: North, color: "#2f639f"}

attributes:
  cards:
    power: {type: 0..9, default: 0, description: The higher power takes the trick.}
    note:  {type: text, description: What is printed about its event.}

# The whole game is in rules/tricks.rules.
