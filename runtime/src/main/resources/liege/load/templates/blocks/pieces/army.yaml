name: Blocks
owners: [heron, boar]        # each seat has the whole roster
seen-by: owner               # the other sees only the back
layout: block
back: back

# Each face is a step, as when a block is turned on its edge.
pieces:
  claimant:
    name: Claimant
    art: art/crown.svg
    class: B
    firepower: 3
    faces: &four {four: {strength: 4}, three: {strength: 3}, two: {strength: 2}, one: {strength: 1}}
  knights:
    name: Knights
    art: art/knights.svg
    count: 2
    class: B
    firepower: 3
    movement: 3
    faces: &three {three: {strength: 3}, two: {strength: 2}, one: {strength: 1}}
  archers: {name: Archers, art: art/archers.svg, count: 2, class: A, firepower: 2, faces: *three}
  spears:  {name: Spears, art: art/spears.svg, count: 3, class: C, firepower: 2, faces: *four}
  scouts:
    name: Scouts
    art: art/scouts.svg
    count: 2
    class: A
    movement: 3
    faces: {two: {strength: 2}, one: {strength: 1}}
