name: Field

terrain:                     # the first is the default
  clear:  {name: Clear, color: "#e9e2c4"}
  forest: {name: Forest, color: "#9bbb7f", cover: 1}
  town:   {name: Town, color: "#c9a58b", cover: 2}
  lake:   {name: Lake, color: "#8fbdd8"}

# Hexes 0101 (top left) to 0907: the column, then the row.
grid:
  shape: hex-flat
  columns: 9
  rows: 7
  size: 80

# Only the hexes that differ from the rest.
spaces:
  "0504": {terrain: town}
  "0302": {terrain: forest}
  "0402": {terrain: forest}
  "0605": {terrain: forest}
  "0706": {terrain: forest}
  "0501": {terrain: lake}
  "0507": {terrain: lake}
