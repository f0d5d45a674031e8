  calendar: {last: 2}
  card-driven: {deck: orders, hand-size: 2, until-hands-are-empty: true, simultaneous: true, hands-kept: false, reshuffled: true}
  tracks: {status-track: war}
  activate-all:
  unit-movement:
  reinforcements: {enters: = space.region == "north"}
  replacements: {per-card: = card.points}
  redeployment:
---
---
examples:
  - name: Cards are chosen in secret, and the event goes first and then the higher points
    deals: {red: [one, one], blue: [three, one], green: [speech, one]}
    steps:
      - {do: red commit one, expect: {asked: [blue, green], not-log: [Red shows]}}
      - blue commit three
      - {do: green commit speech, expect: {asked: green, not-offered: [green operations one]}}
      - {do: green event speech, expect: {asked: blue}}
      - {do: blue operations three, expect: {asked: red}}
      - red discard one
    expect: {asked: [red, blue, green], counts: {red.hand: 1}}
  - name: With no movement phase of its own, reinforcements enter as the turn begins
    variables: {_turn: 2}
    steps:
      - {do: red enter guard b2, refused: may not enter}
      - {do: red end-phase, refused: must enter first}
      - red enter guard a3
      - {do: blue enter guard@blue.supply a3, refused: The enemy holds}
