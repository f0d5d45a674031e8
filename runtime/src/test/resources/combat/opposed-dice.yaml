common:
  packs:
    attacks: {several-spaces: false, repeated: true, rearguard: 1}
    advance: {all-at-once: true, compulsory: true}
  steps: [red end-phase]

examples:
  - name: The last unit stays at home
    setup: {b3: &red {piece: foot, owner: red}, c3: &blue {piece: foot, owner: blue}}
    steps: [{do: red attack b3 c3, refused: must stay out}]
  - name: The defender wins a tie, and the attacker may break off and come again
    setup: {b3: {<<: *red, count: 5}, c3: {<<: *blue, count: 2}}
    rolls: [3, 6, 1, 3, 5, 1, 1, 2, 1]
    steps: [red attack b3 c3, red roll, red break-off, red attack b3 c3, red roll, red advance-all]
    expect: {places: {b3: *red, c3: {<<: *red, count: 3}}, log: ["Red rolls 6, 3, 1", "Pairs won: 1 by Red, 1 by Blue"]}
  - name: A bonus is added to the highest die
    setup: {b4: {<<: *red, count: 3}, c4: {<<: *blue, count: 2}}
    packs: {opposed-dice: {bonuses: [{name: Hill, when: = not attacking and target.terrain == "hill", by: 1}]}}
    rolls: [5, 4, 4, 3]
    steps: [red attack b4 c4, red roll]
    expect: {places: {b4: {<<: *red, count: 2}, c4: *blue}}
