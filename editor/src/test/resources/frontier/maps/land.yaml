name: Land
size: [600, 400]
terrain:
  clear: {name: Clear}
regions:
  north: {name: North, spaces: [mill]}
  south: {name: South}
connection-kinds:
  road: {color: red}
spaces:
  mill: {name: Mill, at: [120, 100]}
  ford: {name: Ford, at: [320, 200], region: south, terrain: clear}
connections:
  - {between: [ford, mill], kind: road, direction: north}
boxes:
  reserve: {name: Reserve, area: [20, 280, 200, 80], owner: red}
tracks:
  glory: {name: Glory, area: [260, 300, 300, 40], max: 9, per-seat: true}
