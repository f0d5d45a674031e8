common:
  packs:
    losses:
      absorbs: = unit.loss
      replacement: = unit.kind == "army" and spare.kind == "corps"
  setup:
    b3: &red-army {piece: army, owner: red}
  steps: [red end-phase, red attack c3, red roll]

examples:
  - name: Both sides fire at once, and what no step pays is ignored
    setup: {c3: &army {piece: army, owner: blue}}
    rolls: [5, 3]
    steps: [blue retreat d3, red stay]
    expect:
      places: {b3: *red-army, d3: &worn-army {<<: *army, face: reduced}}
      log: ["Red fires with 4 on Fire, column 3-5: a roll of 5 inflicts 4", "a roll of 3 inflicts 2"]
  - name: Only the steps that let the most be paid are offered
    setup: {c3: [*army, &corps {piece: corps, owner: blue}, &guard {piece: guard, owner: blue}]}
    rolls: [3, 1]
    expect: {offered: [blue lose corps@c3, blue lose guard@c3], not-offered: [blue lose army@c3]}
  - name: A step that would leave something unpaid is refused
    setup: {c3: [*army, {<<: *army, count: 1}, *guard]}
    rolls: [4, 1]
    steps: [{do: blue lose guard@c3, refused: must fall on one of these}]
  - name: The fullest spare takes a lost army's place, and pays too
    setup: {c3: *worn-army, blue-reserve: [&worn-corps {<<: *corps, face: reduced}, *corps]}
    packs: {fire-combat: {defender-retreats: 0}}
    rolls: [5, 1]
    expect: {places: {c3: *worn-corps, blue-reserve: *worn-corps}, log: Corps takes the place of Army}
  - name: A spare that has joined an attack does not attack again
    setup: {b3: {<<: *red-army, face: reduced}, c3: *army, b2: *corps, red-reserve: {piece: corps, owner: red}}
    rolls: [1, 4]
    steps: [{do: red attack b2, refused: Corps has already attacked}]
  - name: A spare's steps count toward the most that can be paid
    setup: {c3: [*worn-army, {<<: *guard, face: reduced}], blue-reserve: *corps}
    packs: {fire-combat: {defender-retreats: 0}}
    rolls: [5, 1]
    expect: {places: {c3: [{<<: *guard, face: reduced}, *worn-corps]}}
  - name: The first step can be bound to a unit, whatever is then left unpaid
    setup: {c3: [*army, *guard]}
    packs: {fire-combat: {defender-retreats: 0}, losses: {first: '= 1 if lost == 0 and unit.kind == "guard" else 0'}}
    rolls: [4, 1]
    expect: {places: {c3: [*army, {<<: *guard, face: reduced}]}}
  - name: Shifts stop at the table's edge, and the roll has its modifiers
    setup: {c3: *army}
    packs:
      fire-combat:
        shifts: [{name: Fog, when: = attacking, by: -4}]
        modifiers: [{name: Walls, when: = not attacking, by: 1}]
    rolls: [6, 1]
    expect: {log: ["column 0-2: a roll of 6 inflicts 2", "column 3-5: a roll of 2 inflicts 1"]}
  - name: A side that fires first is not answered by the dead
    setup: {c3: *corps}
    packs: {fire-combat: {fires-first: = attacking}}
    rolls: [3]
    expect: {places: {c3: [], b3: *red-army}, prompt: Advance}

  - name: A retreat space by space never returns, and takes the spaces preferred
    setup: {c3: *army}
    packs: &stepwise
      fire-combat: {defender-retreats: 2}
      retreat: {stepwise: true, any-order: true, prefer: '= 0 if space == "c2" else 1'}
      advance: {spaces: 2}
    rolls: [1, 1]
    steps:
      - {do: blue retreat c2, refused: must go to one of these}
      - blue retreat c4
      - {do: blue retreat c3, refused: may not return}
      - blue retreat b4
      - red advance army@b3 c3
      - red advance army@c3 d3
    expect: {places: {b4: *army, d3: *red-army}}
  - name: It avoids a first space that leads nowhere, and the owner picks who goes first
    setup: {c3: [*army, *corps], b4: &foot {piece: foot, owner: red}, c5: *foot, d4: *foot}
    packs: *stepwise
    rolls: [1, 1]
    steps: [blue withdraw corps@c3]
    expect: {offered: blue retreat d3, not-offered: blue retreat c4}
  - name: A force can cancel its retreat for one step
    setup: {c3: [*army, *corps]}
    packs: &stubborn {fire-combat: {defender-retreats: 1}, retreat: {may-cancel: true}}
    rolls: [1, 1]
    steps: [blue stand, blue lose corps@c3]
    expect: {places: {c3: [*army, *worn-corps]}}
  - name: But not with its last
    setup: {c3: *worn-army}
    packs: *stubborn
    rolls: [1, 1]
    expect: {not-offered: blue stand, offered: blue retreat d3}
  - name: Unless a spare would take its place
    setup: {c3: *worn-army, blue-reserve: *corps}
    packs: *stubborn
    rolls: [1, 1]
    steps: [blue stand]
    expect: {places: {c3: *corps}}
