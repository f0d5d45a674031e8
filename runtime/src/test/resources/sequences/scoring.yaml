  calendar: {last: 2}
  action-points: {points: 1}
  unit-movement:
  income: {base: 1}
  purchase: {at-random: true}
  scoring: {tie-break: = seat.funds}
  majorities: {awards: {south: [6, 3, 1]}}
  replacements: {per-turn: '= 1 if seat == "blue" else 0', rebuilt-in: = space.region == "north"}
---
events:
  gift: {name: Gift, on: action-options, optional: true, do: [levy: {kind: foot, count: 2}]}
---
common:
  packs: {income: {base: 0, yields: 0}, replacements: {per-turn: 0}}
  setup:
    a1: [{piece: foot, owner: red}, {piece: horse, owner: red}]
    b1: {piece: foot, owner: blue}
    c1: {piece: foot, owner: green}
examples:
  - name: Seats that are level share their places' awards
    steps: [red pass, blue pass, green pass]
    expect: {log: ["Red scores 6, and has 6", "Blue scores 2, and has 2", "Green scores 2, and has 2"]}
  - name: Or they take the lowest, and a target ends the game
    packs: {majorities: {ties: lowest}, scoring: {target: 6}}
    steps: [red pass, blue pass, green pass]
    expect: {log: [Blue scores 1], winners: [red], reason: end the game early}
  - name: A formula wins at once
    packs: {scoring: {wins: = len(pieces(seat)) >= 3, reason: "{seat} has an army", checked: always}}
    steps: [red pass, blue gift, blue place foot b1, blue place foot b1]
    expect: {winners: [blue], reason: Blue has an army}
  - name: A formula ends the game on points, with a last scoring and a tie-break
    packs: {scoring: {ends: true, final: [{name: Relic, when: = seat == "green", by: 4}]}, purchase: {price: 0}}
    variables: {funds: {green: 1}}
    steps: [red pass, blue pass, green pass]
    expect: {winners: [green], reason: level}
  - name: With no phases for them, income and purchase open the turn
    packs: {income: {base: 1}}
    rolls: [1]
    steps: [red draw-from-pool, red place foot a1]
    expect: {asked: blue, counts: {a1: 3}}
  - name: Replacements need no cards
    packs: {replacements: {per-turn: '= 1 if seat == "blue" else 0'}}
    setup: {blue.out: {piece: horse, owner: blue}}
    steps: [red pass, blue pass, green pass, blue rebuild horse, blue send a3]
    expect: {places: {a3: {piece: horse, owner: blue, face: worn}}}
