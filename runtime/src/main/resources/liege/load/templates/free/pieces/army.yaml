name: Army
owners: [red, blue]          # each seat has the whole roster
layout: counter

pieces:
  infantry:
    name: Infantry
    count: 6
    strength: 4
    faces: {full: {}, reduced: {strength: 2}}
  cavalry:
    name: Cavalry
    count: 3
    strength: 3
    move: 4
    faces: {full: {}, reduced: {strength: 1}}
  guns: {name: Guns, count: 2, strength: 5, move: 1}
