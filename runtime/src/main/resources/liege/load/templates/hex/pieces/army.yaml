name: Army
owners: [west, east]         # each seat has the whole roster
layout: counter

# Each face is a step. A unit that loses its last one is eliminated.
pieces:
  infantry:
    name: Infantry
    count: 4
    strength: 4
    defense: 4
    faces: {full: {}, reduced: {strength: 2, defense: 2, layout: reduced}}
  cavalry:
    name: Cavalry
    count: 2
    type: cavalry
    strength: 3
    defense: 2
    movement: 5
    faces: {full: {}, reduced: {strength: 2, defense: 1, layout: reduced}}
  artillery: {name: Artillery, type: artillery, strength: 5, defense: 1, movement: 2}
  militia: {name: Militia, arrives: 2, strength: 2, defense: 3}
  guard:
    name: Guard
    arrives: 3
    strength: 6
    defense: 5
    faces: {full: {}, reduced: {strength: 3, defense: 3, layout: reduced}}
