common:
  packs:
    attacks: {reach: = unit.range}

examples:
  - name: A table of the module's gives each result its effects
    setup: {b3: &red {piece: foot, owner: red}, c3: &blue {piece: foot, owner: blue}}
    rolls: [5]
    steps: [red end-phase, red attack c3, red roll]
    expect: {places: {c3: []}, log: ["2 against 2, odds 1:1", "rolls 5: defender eliminated"]}
  - name: A named shift moves the column
    setup: {b4: *red, c4: *blue}
    packs: {odds-combat: {shifts: [{name: Hill, when: = target.terrain == "hill", by: -1}]}}
    rolls: [1]
    steps: [red end-phase, red attack c4, red roll]
    expect: {places: {b4: []}, log: "column shift -1, odds 1:2"}
  - name: A gun at range suffers nothing, and does not advance
    setup: {a3: &gun {piece: gun, owner: red}, b3: *red, c3: *blue}
    rolls: [3]
    steps: [red end-phase, red attack c3, red roll]
    expect: {places: {a3: *gun, b3: [], c3: []}, log: 5 against 2, not-offered: red advance}
  - name: Nothing is attacked beyond its reach
    setup: {a3: *gun, d3: *blue}
    steps: [red end-phase, {do: red attack d3, refused: None of your units}]
  - name: One attack can take on two spaces
    setup: {b3: {<<: *red, count: 2}, c3: *blue, b2: *blue}
    packs: {attacks: {several-targets: true}}
    rolls: [5]
    steps: [red end-phase, red attack c3, red also-attack b2, red roll]
    expect: {places: {c3: [], b2: []}, log: 4 against 4}

  - name: A unit locked with two enemies attacks both, at any odds
    packs: &locked {attacks: {compulsory: true}}
    setup: {b3: *red, c3: {<<: *blue, count: 2}, b2: *blue}
    rolls: [1]
    steps: [red end-phase, {do: red end-phase, refused: must be attacked}, red attack c3, red roll]
    expect: {places: {b3: []}, log: 2 against 6}
  - name: A unit is kept back for an enemy that nobody else can attack
    packs: *locked
    setup: {b3: *red, c2: *red, c3: *blue, a3: *blue}
    rolls: [5, 5]
    steps:
      - red end-phase
      - red attack c3
      - {do: red bring-in foot@b3, refused: a3 would have to be in this attack}
      - red roll
      - red stay
      - {do: red end-phase, refused: a3 must be attacked}
      - red attack a3
      - red roll
      - red stay
      - red end-phase
  - name: A locked unit cannot be left with nothing to attack
    packs: *locked
    setup: {b3: *red, c2: *red, c3: *blue}
    steps: [red end-phase, red attack c3, {do: red leave-out foot@b3, refused: nothing left to attack}]

  - name: On entering, attackers who do not clear the space go back
    packs: &entering {battles: {made: on-entering}}
    setup: {b3: *red, c3: *blue}
    rolls: [1]
    steps: [red move foot@b3 c3, red end-phase, {do: red end-phase, refused: must be fought first}, red battle c3]
    expect: {places: {b3: *red, c3: *blue}}
  - name: And defenders do not leave by the way that the attackers came
    packs: *entering
    setup: {b3: *red, c3: *blue}
    rolls: [3]
    steps: [red move foot@b3 c3, red end-phase, red battle c3, {do: blue retreat b3, refused: attack came from b3}, blue retreat d3]
    expect: {places: {c3: *red, d3: *blue}}
