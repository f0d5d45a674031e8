  calendar: {last: 2}
  phases: {sequence: [income, purchase, movement, placement], automatic: [movement]}
  income: {least: 2}
  purchase: {placed-during: [placement], per-space: 1, step-price: 1}
  unit-movement:
---
---
common:
  setup: {a1: {piece: foot, owner: red}}
  packs: {unit-movement: {allowance: 0}}
examples:
  - name: Income counts spaces and whole regions
    variables: {control: {b1: red, c1: red, b2: red}}
    expect: {variables: {funds: {red: 7}}}
  - name: What is bought is placed later, so many to a space
    variables: {control: {b1: red}}
    steps:
      - {do: red buy horse, refused: "That costs 3, and you have 2"}
      - {do: red buy guard, refused: not for sale}
      - {do: red buy foot, times: 2}
      - {do: red place foot c3, refused: may not be placed}
      - red place foot a1
      - {do: red place foot a1, refused: No more may be placed}
      - {do: red end-phase, refused: must be placed first}
      - red place foot b1
    expect: {counts: {a1: 2, b1: 1}, asked: blue}
  - name: A pool runs out, and a lost piece comes back whole
    packs: {purchase: {placed-during: [], per-space: 9}}
    variables: {funds: {red: 9}}
    setup: {b1: {piece: horse, owner: red}, red.out: {piece: horse, owner: red, face: worn}}
    steps: [red recruit horse a1, {do: red recruit horse a1, refused: no more of Horse}]
    expect: {has: {a1: {piece: horse, owner: red, face: full}}, variables: {funds: {red: 8}}}
  - name: Funds buy steps
    setup: {b1: {piece: horse, owner: red, face: worn}}
    steps: [red repair horse@b1]
    expect: {places: {b1: {piece: horse, owner: red}}, variables: {funds: {red: 1}}}
