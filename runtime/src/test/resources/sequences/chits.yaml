  calendar: {last: 2}
  chit-pull: {cup: chits}
  unit-movement:
  objectives:
---
---
examples:
  - name: A chit lets only its formation act
    setup: {a1: [{piece: foot, owner: red}, {piece: horse, owner: red}], c3: {piece: foot, owner: blue}}
    deals: {chits.discards: [rain, red-left, blue-all]}
    steps:
      - {do: red move horse@a1 a2, refused: does not act on the chit}
      - red move foot@a1 a2
    expect: {asked: blue, log: [It rains], lacks: {chits.discards: rain}}
  - name: Objectives decide a game with no phases
    variables: {_turn: 2}
    setup: {b1: {piece: foot, owner: red}}
    steps: [red move foot@b1 b2]
    expect: {winners: [red], reason: "points, 2"}
