common:                      # both armies are deployed, and each has a piece to move
  variables: {_ready: true}
  setup:
    a1: {piece: flag, owner: red}
    j1: {piece: sergeant, owner: red}
    a10: {piece: flag, owner: blue}
    j10: {piece: sergeant, owner: blue}

examples:
  - name: The higher rank wins and takes the square
    setup: {e5: {piece: major, owner: red}, e6: {piece: captain, owner: blue}}
    steps: [red move e5 e6]
    expect:
      places: {e5: [], e6: {piece: major, owner: red}, blue.out: {piece: captain, owner: blue}}
      asked: blue

  - name: Equal ranks both fall
    setup: {e5: {piece: major, owner: red}, e6: {piece: major, owner: blue}}
    steps: [red move e5 e6]
    expect:
      places: {e5..e6: []}
      log: both fall

  - name: The spy beats the marshal by attacking him
    setup: {e5: {piece: spy, owner: red}, e6: {piece: marshal, owner: blue}}
    steps: [red move e5 e6]
    expect:
      places: {e6: {piece: spy, owner: red}}

  - name: Only a miner survives a bomb
    setup:
      e5: {piece: marshal, owner: red}
      f6: {piece: miner, owner: red}
      e6: {piece: bomb, owner: blue}
    steps:
      - do: red move e5 e6
        expect: {places: {e6: {piece: bomb, owner: blue}}}
      - blue move j10 j9
      - red move f6 e6
    expect:
      places: {e6: {piece: miner, owner: red}}

  - name: Taking the flag wins
    setup: {a9: {piece: scout, owner: red}}
    steps: [red move a9 a10]
    expect: {winners: red, reason: Flag}
