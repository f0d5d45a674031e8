# The settings of zones-of-control, played on the hex template.
common:
  pieces: {infantry: {movement: 4}, cavalry: {movement: 6}, artillery: {movement: 3}}

examples:
  - name: A zone stops a unit that would go through it
    setup: &gap {"0101": &west {piece: infantry, owner: west}, "0202": &east {piece: infantry, owner: east}}
    steps:
      - {do: west move infantry@0101 0104, refused: must stop on entering the enemy zone of control at 0102}
  - name: A zone does not cross a river, but does cross a bridge
    setup: {"0605": *west, "0705": *east}
    steps: [west move infantry@0605 0604, west end-phase, east end-phase]
    packs: {phases: {sequence: [movement]}, reinforcements: {may-wait: true}, zones-of-control: {leaving: never}}
    expect: {asked: west, not-offered: [west move infantry@0604]}

  - name: A locking zone holds a unit, which must attack
    packs: {zones-of-control: {leaving: never, must-attack: true}}
    setup: &touch {"0105": *west, "0205": *east}
    rolls: [3]
    steps:
      - {do: west move infantry@0105 0104, refused: only through combat}
      - west end-phase
      - {do: west end-phase, refused: must attack}
      - west attack 0205
      - west roll
    expect: {asked: east}
  - name: A semi-rigid zone lets a unit slip one hex
    packs: {zones-of-control: {leaving: free}}
    setup: *touch
    expect: {offered: [west move infantry@0105 0106]}
  - name: A fluid zone only costs points
    packs: {zones-of-control: {stop: false, leaving: free, enter-cost: 2, leave-cost: 1}}
    setup: *gap
    steps:
      - {do: west move infantry@0101 0104, refused: costs 9 movement points}
  - name: Friends can cancel a zone for movement
    packs: {zones-of-control: {friends-cancel: always}}
    setup: {<<: *gap, "0102": *west, "0103": *west}
    expect: {offered: [west move infantry@0101 0104]}
  - name: A zone can be kept out of a terrain
    packs: {zones-of-control: {not-into: [forest]}}
    setup: *gap
    expect: {offered: [west move infantry@0101 0301]}

  - name: Friends do not open a retreat unless the setting says so
    setup: &ring {"0204": *west, "0206": *west, "0205": *east, "0305": *east}
    rolls: [2]
    steps: &drive [west end-phase, west attack 0205, west roll]
    expect: {log: [nowhere to retreat]}
  - name: Friends can open a retreat
    packs: {zones-of-control: {friends-cancel: retreat}}
    setup: *ring
    rolls: [2]
    steps: *drive
    expect: {offered: [east retreat 0305], not-offered: [east retreat 0306]}
  - name: A retreat through a zone can cost a step
    packs: {zones-of-control: {retreat: costs-step}}
    setup: *ring
    rolls: [2]
    steps: [west end-phase, west attack 0205, west roll, east retreat 0306]
    expect: {places: {"0306": {<<: *east, face: reduced}}}
  - name: Or nothing
    packs: {zones-of-control: {retreat: nothing}}
    setup: *ring
    rolls: [2]
    steps: [west end-phase, west attack 0205, west roll, east retreat 0306]
    expect: {places: {"0306": *east}}
