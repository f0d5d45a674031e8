traits:
  unit:
    name: Unit
    rosters: [army]
    marks-moves: true
    trail: true
    states:                  # whole numbers that each piece keeps
      hits: {name: Hits, max: 3}
    commands:                # its menu, and its keys
      hit:       {name: Take a hit, key: H, do: step hits 1}
      rally:     {name: Rally, key: shift H, do: set hits 0}
      eliminate: {name: Eliminate, key: E, do: [set hits 0, send losses, unmark]}
  marker:
    name: Marker
    rosters: [markers]
    stacks: false
    layer: -1                # drawn under the units
