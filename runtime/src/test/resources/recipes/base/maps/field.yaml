terrain: {open: {}, woods: {name: Woods}, hills: {name: Hills}, marsh: {name: Marsh}, town: {name: Town}}
regions: {holland: {name: Holland, home: blue}}
connection-kinds: {open: {}, road: {name: Road}, river: {name: River}, sea: {name: Sea}}
grid: {shape: square, columns: 5, rows: 5}
spaces:
  b1: {terrain: woods}
  d1: {terrain: marsh}
  b2: {terrain: woods}
  c4: {terrain: hills}
  e2: {region: holland}
  e3: {region: holland, capital: true}
  e1: {region: holland, fortress: {}}
  e5: {terrain: town}
  isle: {name: Isle, at: [500, 50]}
connections:
  - {between: [a1, b1], kind: road}
  - {between: [b1, c1], kind: road}
  - {between: [a5, b5], kind: river}
  - {between: [e5, isle], kind: sea}
