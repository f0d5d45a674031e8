name: Army
owners: [north, south]       # each seat has the whole roster
layout: counter

pieces:
  guard: {name: Guard, count: 1, strength: 3}
  foot:  {name: Foot, count: 4, strength: 1}
