owners: [red, blue, green]
pieces:
  foot: {name: Foot, count: 3, cost: 1, formation: left}
  horse: {name: Horse, count: 2, cost: 3, formation: right, faces: {full: {strength: 2}, worn: {}}}
  guard: {name: Guard, arrives: 2}
