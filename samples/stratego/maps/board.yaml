name: The field
color: "#3d4a36"

terrain:                     # the first is the default
  field: {name: Field, color: "#cfd8a8", art: art/field.svg}
  lake:  {name: Lake, color: "#86b9d6", art: art/lake.svg}

regions:
  red-camp:  {name: Red's camp, spaces: [a1..j4]}
  blue-camp: {name: Blue's camp, spaces: [a7..j10]}

# Squares a1 (bottom left) to j10, each joined to its four neighbours.
grid:
  shape: square
  columns: 10
  rows: 10
  size: 72

# Only the squares that differ from the rest.
spaces:
  # The western lake
  c5: {terrain: lake}
  d5: {terrain: lake}
  c6: {terrain: lake}
  d6: {terrain: lake}
  # The eastern lake
  g5: {terrain: lake}
  h5: {terrain: lake}
  g6: {terrain: lake}
  h6: {terrain: lake}
