examples:
  - name: A raid by red scores
    setup: {mill: {piece: guard, owner: red}, red.out: {piece: scout, owner: red}}
    steps: [red raid guard]
