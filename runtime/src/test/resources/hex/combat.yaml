# The settings of odds-combat, retreat and advance, played on the hex template.
common:
  steps: [west end-phase]

examples:
  - name: A unit attacks once, and a hex is attacked once
    packs: &waiting {phases: {automatic: []}}
    setup:
      "0105": &west {piece: infantry, owner: west}
      "0106": *west
      "0205": &east {piece: infantry, owner: east}
      "0104": *east
    rolls: [3]
    steps:
      - {do: west attack 0305, refused: no enemy unit}
      - west attack 0205
      - {do: west end-phase, refused: or cancel it}
      - west leave-out infantry@0105
      - west bring-in infantry@0105
      - west leave-out infantry@0106
      - {do: west leave-out infantry@0105, refused: at least one unit}
      - west roll
      - {do: west attack 0205, refused: already been attacked}
      - {do: west attack 0104, refused: Infantry has already attacked}
  - name: An attack can be cancelled
    packs: *waiting
    setup: &pair {"0105": *west, "0106": *west, "0205": *east}
    steps: [west attack 0205, west cancel]
    expect: {offered: [west attack 0205, west end-phase]}
  - name: Poor odds are forbidden
    packs: *waiting
    setup: &hopeless {"0105": {piece: cavalry, owner: west}, "0205": {<<: *east, count: 2}}
    steps: [{do: west attack 0205, refused: less than the lowest odds}]
  - name: Or use the first column
    packs: {odds-combat: {poor-odds: first-column}}
    setup: *hopeless
    rolls: [5]
    steps: [west attack 0205, west roll]
    expect: {log: ["3 against 8, odds 1:2"]}
  - name: A blind attack is allowed at any odds
    packs: {odds-combat: {blind: true}}
    setup: *hopeless
    expect: {offered: [west attack 0205]}

  - name: A forest takes one from the die
    setup: {"0405": {<<: *west, count: 2}, "0406": *east}
    rolls: [2]
    steps: [west attack 0406, west roll]
    expect: {log: ["odds 2:1, die -1", "rolls 2: no effect"]}
  - name: A river does not count when one attacker is on the defender's bank
    setup: {"0605": *west, "0804": *west, "0705": *east}
    rolls: [1]
    steps: [west attack 0705, west roll]
    expect: {log: ["8 against 4, odds 2:1"]}
  - name: The larger multiplier stands, and modifiers add up
    packs: &doubling
      odds-combat:
        shift: 0
        hexside-shift: 0
        multiplier: {hill: 2, town: 3}
        hexside-multiplier: {river: 2}
        modifier: {hill: -1}
        hexside-modifier: {river: -2}
        halving: [bridge]
    setup: {"0706": {<<: *west, count: 2}, "0805": *east}
    rolls: [6]
    steps: [west attack 0805, west roll]
    expect: {log: ["8 against 8, odds 1:1, die -3", no effect]}
  - name: A hexside can halve what attacks across it
    packs: *doubling
    setup: {"0604": {piece: artillery, owner: west}, "0804": *west, "0705": *east}
    rolls: [2]
    steps: [west attack 0705, west roll]
    expect: {log: ["7 against 4, odds 3:2"]}
  - name: Two dice are added, and the rows can start at any roll
    packs: {odds-combat: {dice: 2, first-row: 7}}
    setup: *pair
    rolls: [6, 4]
    steps: [west attack 0205, west roll]
    expect: {log: ["rolls 10: an exchange"]}

  - name: The enemy can choose the retreat, after the owner has declined to stand
    packs: &stubborn {retreat: {chosen-by: enemy, may-stand: true, firm: [town]}}
    setup: *pair
    rolls: [2]
    steps: [west attack 0205, west roll, east give-way, west retreat 0305]
    expect: {places: {"0305": *east}}
  - name: A unit can stand for a step
    packs: *stubborn
    setup: *pair
    rolls: [2]
    steps: [west attack 0205, west roll, east stand]
    expect: {places: {"0205": &worn {<<: *east, face: reduced}}, not-offered: [west advance]}
  - name: Firm terrain ignores a retreat
    packs: *stubborn
    setup: {"0204": {<<: *west, count: 2}, "0304": *east}
    rolls: [4]
    steps: [west attack 0304, west roll]
    expect: {log: [holds on in Weston], places: {"0304": *east}}
  - name: A trapped unit can lose only a step
    packs: {retreat: {trapped: loses-step}}
    setup: {"0204": *west, "0206": *west, "0205": *east}
    rolls: [2]
    steps: [west attack 0205, west roll]
    expect: {places: {"0205": *worn}}

  - name: No more advance than the hex holds
    setup: {"0105": {<<: *west, count: 2}, "0106": *west, "0205": *east}
    rolls: [6]
    steps:
      - west attack 0205
      - west roll
      - {do: west advance infantry@0106 0206, refused: only into 0205}
      - west advance infantry@0106 0205
      - west advance infantry@0105 0205
    expect: {places: {"0105": *west}, asked: east}
  - name: The advance can be compulsory, and for one unit
    packs: &eager {advance: {most: 1, compulsory: true, defenders-too: true}}
    setup: *pair
    rolls: [2]
    steps:
      - west attack 0205
      - west roll
      - east retreat 0305
      - {do: west stay, refused: must advance}
      - west advance infantry@0105 0205
    expect: {not-offered: [west advance]}
  - name: Defenders can advance too
    packs: *eager
    setup: {"0105": *west, "0205": *east}
    rolls: [2]
    steps: [west attack 0205, west roll, west retreat 0104, east advance infantry@0205 0105]
