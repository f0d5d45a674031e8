# Every result of odds-combat, from a table with one column and a twenty-sided die.
common:
  packs:
    odds-combat:
      columns: [1-1]
      sides: 20
      table: [[NE], [AE], [AL], [AL2], [ALR], [AR], [AR2], [AR3], [BL], [EX], [DE], [DL], [DL2], [DLR], [DR], [DR2], [DR3]]
  setup: {"0404": &west {piece: infantry, owner: west}, "0405": &east {piece: infantry, owner: east}}
  steps: [west end-phase, west attack 0405, west roll]

examples:
  - {name: NE, rolls: [1], expect: {places: {"0404": *west, "0405": *east}}}
  - {name: AE, rolls: [2], expect: {places: {"0404": [], "0405": *east}}}
  - {name: AL, rolls: [3], expect: {places: {"0404": &worn-west {<<: *west, face: reduced}, "0405": *east}}}
  - {name: AL2, rolls: [4], expect: {places: {"0404": [], "0405": *east}}}
  - {name: ALR, rolls: [5], steps: [west retreat 0403], expect: {places: {"0403": *worn-west}}}
  - {name: AR, rolls: [6], steps: [west retreat 0403], expect: {places: {"0403": *west}, prompt: Move your units}}
  - {name: AR2, rolls: [7], steps: [{do: west retreat 0403, refused: distance of 2}, west retreat 0402]}
  - {name: AR3, rolls: [8], steps: [{do: west retreat 0402, refused: distance of 3}, west retreat 0401]}
  - {name: BL, rolls: [9], expect: {places: {"0404": *worn-west, "0405": &worn-east {<<: *east, face: reduced}}}}
  - {name: EX, rolls: [10], expect: {places: {"0404": [], "0405": []}}}
  - {name: DE, rolls: [11], expect: {places: {"0404": *west, "0405": []}, prompt: Advance into 0405}}
  - {name: DL, rolls: [12], expect: {places: {"0404": *west, "0405": *worn-east}}}
  - {name: DL2, rolls: [13], expect: {places: {"0404": *west, "0405": []}}}
  - {name: DLR, rolls: [14], steps: [east retreat 0406], expect: {places: {"0406": *worn-east}}}
  - {name: DR, rolls: [15], steps: [east retreat 0406], expect: {places: {"0406": *east}}}
  - {name: DR2, rolls: [16], steps: [east retreat 0407], expect: {places: {"0407": *east}}}
  - name: DR3, which is also the row for any higher roll, and never ends in a lake
    rolls: [20]
    steps: [{do: east retreat 0408, refused: Lake}, east retreat 0308]
  - name: A retreat does not end in a full hex
    setup: {"0406": {<<: *east, count: 2}}
    rolls: [15]
    steps: [{do: east retreat 0406, refused: no room}]
  - name: A unit that has retreated into a hex adds nothing to it, and shares its fate
    setup: {"0406": {piece: cavalry, owner: east}, "0407": *west, "0404": {piece: guard, owner: west}}
    packs: {zones-of-control: {retreat: nothing}}
    rolls: [15, 11]
    steps: [east retreat 0406, west stay, west attack 0406, west roll]
    expect: {log: ["4 against 2"], places: {"0406": []}}
