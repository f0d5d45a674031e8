name: Board

terrain:                     # the first is the default
  grass: {name: Grass, color: "#dbe4bd"}
  rock:  {name: Rock, color: "#8d8a84"}

# Squares a1 (bottom left) to g7, each joined to its four neighbours.
grid:
  shape: square
  columns: 7
  rows: 7
  size: 80

# Only the squares that differ from the rest.
spaces:
  b4: {terrain: rock}
  f4: {terrain: rock}
