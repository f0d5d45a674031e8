terrain: {open: {}, hill: {name: Hill}}
grid: {shape: square, columns: 5, rows: 5}
spaces:
  c4: {terrain: hill}
boxes:
  red-reserve: {area: [400, 0, 90, 90], owner: red}
  blue-reserve: {area: [400, 100, 90, 90], owner: blue}
tracks:
  turn: {area: [400, 200, 200, 30], min: 1, max: 3}
