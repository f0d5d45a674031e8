  calendar: {last: 2}
  treasury: {starting: 3}
  initiative-bids:
  turn-order: {eliminated: = seat.funds == 0}
  phases: {sequence: [weather, orders], automatic: [weather], operations: [orders], points: = seat.funds}
  activate-spaces:
  unit-movement:
---
events:
  tithe: {on: phase-begins, when: = phase == "weather" and seat == "green", do: [funds: 1]}
---
common:
  setup: {a1: {piece: foot, owner: red}, c1: {piece: foot, owner: blue}, b3: {piece: foot, owner: green}}
examples:
  - name: Secret bids set the order, and those that are level keep theirs
    steps:
      - {do: green bid 2, expect: {asked: [red, blue], not-log: [bids 2]}}
      - {expect: {not-offered: [red bid 4]}}
      - red bid 1
      - blue bid 1
      - {expect: {asked: green, prompt: 2 left}}
      - green done
    expect: {asked: red, variables: {funds: {red: 2, blue: 2, green: 2}}}
  - name: Only the winner may have to pay, and it may choose to go last
    packs: {initiative-bids: {paid-by: winner, winner-chooses: true}}
    steps: [red bid 2, blue bid 0, green bid 1, red play-last]
    expect: {asked: green, variables: {funds: {red: 1, blue: 3, green: 4}}}
  - name: A seat that is out is skipped
    steps: [red bid 0, blue bid 3, green bid 0, red done, green done]
    expect: {asked: [red, green], log: [Blue is out of the game]}
  - name: The last seat in the game wins
    steps: [red bid 3, blue bid 3, green bid 0]
    expect: {winners: [green], reason: no rival}
  - name: The first seat goes last in the next turn
    packs: {initiative-bids: {held: false}, turn-order: {changes: rotates}}
    steps: [red done, blue done, green done]
    expect: {asked: blue}
  - name: A seat that takes no part has no pieces and no go
    packs: {initiative-bids: {held: false}, turn-order: {takes-part: = seat != "red"}}
    expect: {asked: blue, places: {a1: []}}
