# The settings of reinforcements and objectives, played on the hex template.
examples:
  - name: A reinforcement waits while the enemy holds its edge
    tracks: {turn: 2}
    setup: {"0103..0105": &east {piece: infantry, owner: east}}
    expect: {log: [Militia has nowhere to enter], offered: [west end-phase]}
  - name: Reinforcements can have their own phase, and be kept back
    packs: {phases: {sequence: [arrival, movement]}, reinforcements: {during: [arrival], may-wait: true}}
    tracks: {turn: 2}
    setup: {west-reserve: {piece: militia, owner: west}}
    steps:
      - {expect: {offered: [west enter militia@west-reserve 0104]}}
      - west end-phase
      - {do: west enter militia@west-reserve 0104, refused: do not enter in the movement phase}

  - name: Level points can be a draw
    packs: {objectives: {wins-ties: ""}}
    pieces: &nobody {militia: {arrives: 0}, guard: {arrives: 0}}
    tracks: {turn: 6}
    steps: &round [west end-phase, east end-phase]
    expect: {winners: []}
  - name: A handicap counts, and a seat can win ties
    packs: {objectives: {handicap: {east: 3}, wins-ties: east}}
    pieces: *nobody
    variables: {held-by: {"0304": west}}
    tracks: {turn: 6}
    steps: *round
    expect: {winners: [east], reason: level}
  - name: Objectives can score every turn, up to a sudden death
    packs: {objectives: {every-turn: true, sudden-death: 6}}
    pieces: *nobody
    setup: {"0304": &west {piece: infantry, owner: west}}
    steps: [{do: *round, times: 2}]
    expect: {winners: [west], reason: 6 victory points, tracks: {turn: 2}}
  - name: Steps can score, but not those that were lost before the scenario
    packs: {objectives: {per-step: 2, per-unit: 10}}
    setup: {"0105": *west, "0205": *east, "1205": {<<: *east, face: reduced}, east-losses: *east}
    rolls: [1]
    steps: [west end-phase, west attack 0205, west roll]
    expect: {variables: {points: {west: 0, east: 2}}}

  - name: A side loses with its last unit
    pieces: *nobody
    setup: &doomed {"0105": {<<: *west, count: 2}, "0205": {piece: artillery, owner: east}}
    rolls: [6]
    steps: &rout [west end-phase, west attack 0205, west roll, west stay]
    expect: {winners: [west], reason: no units left}
  - {name: Not while more are to come, setup: *doomed, rolls: [6], steps: *rout, expect: {asked: east}}
  - name: Nor if that is switched off
    packs: {objectives: {last-unit: false}}
    pieces: *nobody
    setup: *doomed
    rolls: [6]
    steps: *rout
    expect: {asked: east}
