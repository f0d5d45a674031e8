  calendar: {last: 2}
  action-points:
    points: 2
    bonuses: [{name: The middle, when: '= space("b2").piece and space("b2").piece.owner == seat', by: 2}]
    per-go: 2
    divisible: true
    kept: 1
  tracks:
  activate-spaces:
  unit-movement:
---
events:
  rally: {name: Rally, on: action-options, optional: true, do: [shift: war]}
  crusade: {name: Crusade, on: action-options, optional: true, do: [action-cost: 3, shift: {track: war, by: 3}]}
---
examples:
  - name: Seats take goes in turn, and a go buys activations
    setup: {a1: {piece: foot, owner: red}}
    steps:
      - {do: red operate 1, expect: {offered: [red activate a1]}}
      - red activate a1
      - red move foot@a1 a2
    expect: {asked: blue, variables: {action-points: {red: 1, blue: 2}}}
  - name: An action costs 1, or what it says
    setup: {b2: {piece: foot, owner: red}}
    steps:
      - {do: red crusade, expect: {variables: {action-points: {red: 1}}}}
      - {do: blue crusade, refused: "That costs 3, and you have 2"}
      - blue rally
    expect: {variables: {action-points: {blue: 1}}, tracks: {war: {red: 3, blue: 1}}}
  - name: A seat that passes is done, and keeps what it may
    steps: [red pass, blue rally, green pass, {expect: {asked: blue}}, blue rally]
    expect: {variables: {action-points: {red: 3, blue: 2, green: 3}}}
  - name: A pass need not be final, and points can be rolled for
    packs: {action-points: {pass-is-final: false, dice: 1}}
    rolls: [1, 2, 3]
    steps: [red pass, blue rally, green pass]
    expect: {asked: red, variables: {action-points: {red: 3, blue: 3, green: 5}}}
