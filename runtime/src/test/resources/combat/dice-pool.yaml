common:
  packs:
    dice-pool: {initiative: = unit.speed}
  setup:
    b3: &spears {piece: spears, owner: red}
  steps: [red move spears@b3 c3, red end-phase, red battle c3]

examples:
  - name: The quickest fire first, hits fall on the strongest, and weaken its own fire
    setup: {c3: [&bows {piece: bows, owner: blue}, &foe {piece: spears, owner: blue}]}
    rolls: [1, 6, 6, 6, 6, 2, 3]
    steps:
      - {do: blue fire spears@c3, refused: turn of Bows}
      - blue fire bows@c3
      - blue fire spears@c3
      - red fire spears@c3
    expect: {has: {c3: [{<<: *spears, face: two}, {<<: *foe, face: two}, {<<: *bows, face: two}]}, prompt: Round 2}
  - name: After the last round the attacker goes back
    setup: {c3: *bows}
    packs: {dice-pool: {rounds: 1}}
    rolls: [6, 6, 6, 6, 6]
    steps: [blue fire bows@c3, red fire spears@c3]
    expect: {places: {b3: *spears, c3: *bows}}
  - name: A unit can fall back in place of firing
    setup: {c3: *bows}
    rolls: []
    steps: [blue fall-back bows@c3, blue retreat c4]
    expect: {places: {c3: *spears, c4: *bows}}
  - name: Units that fire together take their hits afterwards
    setup: {c3: {<<: *foe, face: one}}
    packs: {dice-pool: {ties: together, hits: or-more, hits-on: 5}}
    rolls: [5, 1, 1, 6]
    steps: [red fire spears@c3, blue fire spears@c3]
    expect: {places: {c3: {<<: *spears, face: two}}}
  - name: A reserve neither fires nor is hit until it arrives
    setup: {c3: [*bows, *foe]}
    packs: {dice-pool: {arrives: '= 2 if not attacking and unit.kind == "spears" else 1'}}
    rolls: [6, 6, 1, 6, 6]
    steps: [blue fire bows@c3, red fire spears@c3]
    expect: {has: {c3: [{<<: *bows, face: one}, {<<: *foe, face: three}]}, prompt: Round 2}
