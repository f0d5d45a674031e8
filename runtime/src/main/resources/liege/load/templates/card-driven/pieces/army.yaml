name: Army
owners: [duchy, league]      # each seat has the whole roster
layout: counter

pieces:
  army:
    name: Army
    count: 3
    size: army
    strength: 4
    loss: 2
    movement: 2
    faces: {full: {}, reduced: {strength: 2, layout: reduced}}
  guard:
    name: Guard
    size: army
    strength: 5
    loss: 2
    faces: {full: {}, reduced: {strength: 3, layout: reduced}}
  brigade:
    name: Brigade
    count: 6
    strength: 2
    faces: {full: {}, reduced: {strength: 1, layout: reduced}}
