name: The frontier
size: [800, 600]

terrain:
  clear:  {name: Clear, color: "#f4eedd"}
  forest: {name: Forest, color: "#7fa86b"}

regions:
  west: {name: The west, color: "#e8d9b0", spaces: [elvas, evora]}

connection-kinds:
  road:  {name: Road}
  river: {name: River, color: "#3b82c4", width: 4}

spaces:
  # Along the border
  badajoz: {name: Badajoz, at: [400, 300], vp: true, fortress: {siege: 1}}
  elvas:   &wooded {name: Elvas, at: [250, 300], terrain: forest, fortress: true}
  evora:   {<<: *wooded, name: Évora, at: [120, 420]}   # far back
  merida:
    name: Mérida
    at: [560, 260]   # on the river

connections:
  - {between: [badajoz, elvas], kind: river}
  - {between: [elvas, evora]}
  # The royal road
  - between: [badajoz, merida]
    toll: 1
