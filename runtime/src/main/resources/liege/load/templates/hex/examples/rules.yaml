# Each example shows one rule at work, starting from an empty map. "liege test" plays them all.
examples:
  - name: Each side moves and then attacks, and a phase with no attack is skipped
    rule: 1.1
    setup: {"0105": &west {piece: infantry, owner: west}, "1205": &east {piece: infantry, owner: east}}
    steps:
      - {do: west end-phase, expect: {asked: east, tracks: {turn: 1}}}
      - east end-phase
    expect: {asked: west, tracks: {turn: 2}}

  - name: A town counts for the side that was last in it
    rule: 1.2
    tracks: {turn: 6}
    pieces: {militia: {arrives: 0}, guard: {arrives: 0}}
    setup: {"0204": *west, "1205": *east}
    steps: [west move infantry@0204 0404, west end-phase, east end-phase]
    expect: {winners: [west], reason: "points, 3"}

  - name: A unit moves once, as far as its points allow
    rule: 2.1
    setup: {"0106": *west}
    steps:
      - {do: west move infantry@0106 0606, refused: "and Infantry has 3"}
      - west move infantry@0106 0206
      - {do: west move infantry@0206 0306, refused: already moved}

  - name: A road costs half a point, even over a bridge
    rule: 2.2
    setup: {"0104": *west}
    expect: {offered: [west move infantry@0104 0705], not-offered: [west move infantry@0104 0804]}

  - name: A unit can always move one hex, even across a river into a marsh
    rule: 2.1
    setup: {"0705": {piece: militia, owner: west}}
    pieces: {militia: {movement: 1}}
    expect: {offered: [west move militia@0705 0706], not-offered: [west move militia@0705 0707]}

  - name: A lake is prohibited, and so is a marsh to artillery
    rule: 2.2
    setup: {"0507": *west, "0605": {piece: artillery, owner: west}}
    steps:
      - {do: west move infantry@0507 0508, refused: No unit may enter 0508 (Lake)}
      - {do: west move artillery@0605 0706, refused: only along a road}

  - name: A hex holds two units
    rule: 2.3
    setup: {"0101": *west, "0102": {<<: *west, count: 2}}
    steps:
      - {do: west move infantry@0101 0102, refused: the stacking limit is 2}

  - name: A unit stops in an enemy zone, and does not slip from one to another
    rule: 2.4
    setup: {"0105": *west, "0205": *east}
    steps:
      - {do: west move infantry@0105 0106, refused: from one enemy zone of control to another}
      - {do: west move infantry@0105 0205, refused: The enemy holds 0205}
      - west move infantry@0105 0104

  - name: A reinforcement must enter on its edge, and may then move
    rule: 2.5
    tracks: {turn: 2}
    setup: {west-reserve: [{piece: militia, owner: west}, {piece: guard, owner: west}]}
    steps:
      - {do: west end-phase, refused: must enter first}
      - {do: west enter guard@west-reserve 0104, refused: arrives on turn 3}
      - {do: west enter militia@west-reserve 0205, refused: West edge}
      - west enter militia@west-reserve 0104
      - west move militia@0104 0304

  - name: Two units attack together, the defender retreats, and one advances
    rule: 3.1
    setup: {"0105": *west, "0106": *west, "0205": *east}
    rolls: [2]
    steps:
      - west end-phase
      - west attack 0205
      - west roll
      - {do: east retreat 0204, refused: enemy zone of control}
      - east retreat 0305
      - west advance infantry@0105 0205
      - west stay
    expect:
      log: ["8 against 4, odds 2:1"]
      places: {"0205": *west, "0106": *west, "0305": *east}

  - name: A unit can be left out of an attack, but not to below 1:2
    rule: 3.1
    setup: {"0105": *west, "0106": {piece: cavalry, owner: west}, "0205": {<<: *east, count: 2}}
    rolls: [5]
    steps:
      - west end-phase
      - west attack 0205
      - {do: west leave-out infantry@0105, refused: "3 against 8 is less than the lowest odds, 1:2"}
      - west leave-out cavalry@0106
      - west roll
    expect: {log: ["4 against 8, odds 1:2", no effect], asked: east}

  - name: A river and a hill each shift the odds
    rule: 2.2
    setup: {"0706": {<<: *west, count: 2}, "0805": *east}
    rolls: [4]
    steps: [west end-phase, west attack 0805, west roll]
    expect: {log: ["column shift -2, odds 1:1", both lose a step], prompt: lose a step}

  - name: In an exchange the attacker pays for the defender's strength
    rule: 3.3
    setup: {"0105": *west, "0106": *west, "0205": *east}
    rolls: [4]
    steps: [west end-phase, west attack 0205, west roll, west lose infantry@0105, west lose infantry@0106]
    expect:
      places: {"0105": {<<: *west, face: reduced}, "0106": {<<: *west, face: reduced}, east-losses: *east}

  - name: A surrounded unit that must retreat is eliminated
    rule: 3.4
    setup: {"0204": *west, "0206": *west, "0205": *east}
    rolls: [2]
    steps: [west end-phase, west attack 0205, west roll]
    expect: {log: [nowhere to retreat], places: {east-losses: *east}, variables: {points: {west: 1}}}
