# Each example shows one rule at work, starting from an empty map. "liege test" plays them all.
common:
  packs: {turn-order: {takes-part: '= seat not in ["orange", "purple"]'}}
examples:
  - name: The clan with the most points goes first
    rule: 1.2
    tracks: {points: {green: 2}}
    expect: {asked: green}

  - name: An area stays yours after you have left it, and its beacon scores
    rule: 1.4
    setup: {gull-head: &red {piece: crew, owner: red}}
    steps: [red move crew@gull-head oatlands, red end-phase, blue end-phase, green end-phase]
    expect: {tracks: {year: 2, points: {red: 1}}, variables: {control: {gull-head: red, oatlands: red}}}

  - name: Twenty points end the game
    rule: 1.5
    tracks: {points: {red: 18}}
    setup: {great-light: *red}
    steps: [red end-phase, blue end-phase, green end-phase]
    expect: {winners: [red]}

  - name: A whole isle yields five coins
    rule: 2.1
    setup: {skarport: *red, gull-head: *red, barleigh: *red}
    expect: {variables: {funds: {red: 5}}}

  - name: Crews are raised in ports and fields, two to an area
    rule: 2.2
    variables: {funds: {red: 9}}
    setup: {skarport: *red, gull-head: *red}
    steps:
      - {do: red recruit crew gull-head, refused: may not be placed}
      - {do: red recruit crew skarport, times: 2}
      - {do: red recruit crew skarport, refused: No more may be placed}
    expect: {counts: {skarport: 3}, variables: {funds: {red: 5}}}

  - name: A feast turns five coins into a point
    rule: 2.3
    variables: {funds: {red: 6}}
    setup: {skarport: *red}
    steps: [red feast, {do: red feast, refused: "That costs 5, and you have 3"}]
    expect: {tracks: {points: {red: 1}}}

  - name: A longship goes twice as far as a crew
    rule: 3.1
    setup: {skarport: [*red, {piece: longship, owner: red}]}
    expect: {offered: [red move longship@skarport ulwick], not-offered: [red move crew@skarport ulwick]}

  - name: Cliffs turn a lost pair into a tie, which the defender wins
    rule: 4.2
    setup: {skarport: *red, gull-head: &blue {piece: crew, owner: blue}}
    rolls: [4, 3]
    steps: [red end-phase, red attack skarport gull-head, red roll]
    expect: {places: {skarport: [], gull-head: *blue}}

  - name: The winners advance, and take the area
    rule: 4.3
    setup: {skarport: *red, great-light: *blue}
    rolls: [4, 3]
    steps: [red end-phase, red attack skarport great-light, red roll, red advance crew@skarport great-light]
    expect: {variables: {control: {great-light: red}}}
