  calendar: {last: 2}
  phases: {sequence: [], closing: [redeployment]}
  control:
  redeployment: {during: [redeployment], reach: 2, from-reserve: false}
---
---
examples:
  - name: Redeployment needs neither cards nor supply
    setup: {a1: {piece: horse, owner: red}, b1: {piece: foot, owner: blue}}
    steps:
      - {do: red redeploy horse@a1, expect: {offered: [red send a3, red send b2], not-offered: [red send b1, red send c2]}}
      - red send b2
    expect: {asked: blue}
