name: Field
size: [960, 700]

terrain:                     # the first is the default
  clear:  {name: Clear, color: "#e9e2c4"}
  forest: {name: Forest, color: "#9bbb7f"}
  town:   {name: Town, color: "#c9a58b"}
  lake:   {name: Lake, color: "#8fbdd8"}

# Hexes 0101 (top left) to 1008: the column, then the row.
grid: {shape: hex-flat, columns: 10, rows: 8, size: 78, at: [20, 18]}

# Only the hexes that differ from the rest.
spaces:
  "0504": {terrain: town}
  "0302": {terrain: forest}
  "0402": {terrain: forest}
  "0706": {terrain: forest}
  "0807": {terrain: forest}
  "0601": {terrain: lake}
  "0508": {terrain: lake}

boxes:
  reserve: {name: Reserve, area: [740, 200, 205, 220]}
  losses:  {name: Losses, area: [740, 440, 205, 220]}
