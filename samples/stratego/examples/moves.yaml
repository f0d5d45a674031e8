common:
  variables: {_ready: true}  # the deployment is over
  setup:
    j10: {piece: sergeant, owner: blue}

examples:
  - name: A scout runs along a line, as far as the lake
    setup: {c1: {piece: scout, owner: red}}
    expect:
      offered: [red move c1 c4, red move c1 j1]
      not-offered: [red move c1 c5, red move c1 c7, red move c1 d2]

  - name: A piece may not cross the same border on four turns running
    setup: {a1: {piece: major, owner: red}}
    steps:
      - do: [red move a1 a2, blue move j10 j9, red move a2 a1, blue move j9 j8, red move a1 a2, blue move j8 j7]
      - {do: red move a2 a1, refused: two-square rule}

  - name: The two-square rule can be switched off
    options: {two-square: false}
    setup: {a1: {piece: major, owner: red}}
    steps:
      - do: [red move a1 a2, blue move j10 j9, red move a2 a1, blue move j9 j10]
        times: 3
    expect: {asked: red}

  - name: The first move can go by lot
    options: {first: random}
    setup: {a1: {piece: major, owner: red}}
    rolls: [2]
    expect: {asked: blue}
