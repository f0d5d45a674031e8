# The settings of phases, hex-units, hex-movement and stacking, played on the hex template.
common:
  pieces: {infantry: {movement: 4}, cavalry: {movement: 6}, artillery: {movement: 3}}

examples:
  - name: Seats can alternate within a phase, in any order, and a phase that no pack knows waits
    packs: {phases: {sequence: [weather, movement], alternate: true, order: [east, west]}}
    setup: {"0105": &west {piece: infantry, owner: west}, "1205": &east {piece: infantry, owner: east}}
    steps:
      - {expect: {asked: east, prompt: Play the weather phase}}
      - {do: east move infantry@1205 1105, refused: cannot move in the weather phase}
      - {do: east end-phase, expect: {asked: west, prompt: weather}}
      - {do: west end-phase, expect: {asked: east, prompt: Move your units}}

  - name: Mobile units have their own costs and their own phase
    packs:
      phases: {sequence: [movement, pursuit]}
      hex-movement: {mobile: [cavalry], mobile-cost: {forest: 6}, mobile-during: [pursuit]}
    setup: {"0101": {piece: cavalry, owner: west}, "0102": *west}
    steps:
      - {expect: {offered: [west move infantry@0102 0301], not-offered: [west move cavalry@0101 0301]}}
      - west move cavalry@0101 0201
      - west end-phase
      - {do: west move infantry@0102 0103, refused: cannot move in the pursuit phase}
      - west move cavalry@0201 0101

  - name: Without the minimum move a unit pays in full, and a river costs two more
    packs: &strict
      hex-movement: {minimum-move: false, in-stages: true, road: {road: 3, bridge: 1}, stops: [marsh, forest]}
    setup: {"0705": {piece: artillery, owner: west}, "0706": {piece: militia, owner: west}}
    pieces: {militia: {movement: 3}}
    steps:
      - {do: west move militia@0706 0805, refused: "0805 costs 4 movement points, and Militia has 3"}
      - west move militia@0706 0806
  - name: A unit moves in stages until its points are spent, here in thirds
    packs: *strict
    setup: {"0104": *west}
    steps:
      - west move infantry@0104 0304
      - west move infantry@0304 0305
      - {do: west move infantry@0305 0108, refused: "has 2⅓"}
      - west move infantry@0305 0105
    expect: {not-offered: [west move infantry@0105 0106]}
  - name: Stopping terrain ends a move
    packs: *strict
    setup: {"0202": *west}
    steps:
      - west move infantry@0202 0302
      - {do: west move infantry@0302 0303, refused: already moved}
  - name: A road leads through stopping terrain
    packs: *strict
    setup: {"0505": *west}
    steps: [west move infantry@0505 0506, west move infantry@0506 0507]

  - name: Nothing crosses a blocked hexside, and a road opens closed terrain
    packs: {hex-units: {blocked: [river], closed-to: {forest: [artillery]}}, phases: {automatic: []}}
    setup: {"0605": *west, "0705": *east, "0505": {piece: artillery, owner: west}}
    steps:
      - {do: west move artillery@0505 0406, refused: only along a road}
      - {expect: {offered: [west move artillery@0505 0506]}}
      - west end-phase
      - {do: west attack 0705, refused: No unit may cross from 0605 to 0705 (River)}

  - name: A large army selects a unit first, and may change its mind
    packs: {hex-movement: {select-above: 1}}
    setup: {"0105": *west, "0106": *west}
    steps:
      - {expect: {not-offered: [west move]}}
      - west select infantry@0106
      - west cancel
      - west select infantry@0105
      - {do: west go 0508, refused: Lake}
      - west go 0305
      - {do: west select infantry@0305, refused: already moved}
      - west select infantry@0106
      - west stay
    expect: {not-offered: [west select], places: {"0305": *west, "0106": *west}}

  - name: A unit passes through a full hex
    pieces: &slow {militia: {movement: 2}}
    setup: &column {"0101": {piece: militia, owner: west}, "0102": {<<: *west, count: 2}}
    expect: {offered: [west move militia@0101 0103]}
  - name: It does not if the limit always applies, which terrain can change
    packs: {stacking: {applies: always, terrain-limit: {forest: 1}}}
    pieces: *slow
    setup: {<<: *column, "0201": *west}
    steps:
      - {do: west move militia@0101 0103, refused: no room for Militia in 0102}
      - {do: west move militia@0101 0201, refused: the stacking limit is 1}
  - name: A hex may be overfull until the phase ends
    packs: {stacking: {applies: after-phase}}
    setup: *column
    steps: [west move militia@0101 0102, west end-phase, west eliminate militia@0102]
    expect: {places: {west-losses: {piece: militia, owner: west}}, asked: east}
