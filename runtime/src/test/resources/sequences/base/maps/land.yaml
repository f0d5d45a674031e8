regions:
  south: {name: South, spaces: [a1..c1], bonus: 2}
  north: {name: North, spaces: [a3..c3]}
grid: {shape: square, columns: 3, rows: 3}
spaces: {a1: {income: 1}, b1: {income: 1}, b2: {income: 3, objective: 2}}
tracks:
  war: {name: War, area: [0, 340, 200, 30], min: 0, max: 3, per-seat: true}
