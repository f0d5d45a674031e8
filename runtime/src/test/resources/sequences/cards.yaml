  calendar: {last: 2}
  card-driven: {deck: orders, hand-size: 1, rounds: 2, free-points: 0, may-pass: true}
  tracks: {status-track: war}
  activate-spaces:
  unit-movement:
---
events:
  muster:
    name: Muster
    on: card-uses
    optional: true
    when: = card.points > 1
    do: [require: {that: '= marker("war", seat) == 0', reason: Too late to muster}, shift: {track: war, by: = card.points}]
---
examples:
  - name: An event whose condition fails cannot be played, and adds no status
    hands: {red: late}
    steps: [{do: red event late, refused: would do nothing now}]
    expect: {tracks: {war: {red: 0}}, offered: [red operations late]}
  - name: It can once the condition holds
    variables: {_turn: 2}
    hands: {red: late}
    steps: [red event late]
    expect: {tracks: {war: {red: 1}}, log: [Late it is]}
  - name: An event that hangs on a roll can be played
    hands: {red: gamble}
    rolls: [3]
    steps: [red event gamble]
    expect: {log: [Nothing comes of it]}
  - name: A card with status and no event can be played
    hands: {red: speech}
    steps: [red event speech]
    expect: {tracks: {war: {red: 1}}}
  - name: A card gives its own reason
    hands: {red: siege}
    steps: [{do: red event siege, refused: Nobody is in the middle}]
  - name: A marker at the end of its track makes an event idle
    hands: {red: stop}
    steps: [{do: red event stop, refused: would do nothing}]
  - name: An optional event is a use of a card, which it uses up
    hands: {red: three}
    steps: [red muster three]
    expect: {tracks: {war: {red: 3}}, counts: {red.hand: 0}, asked: blue, log: [Red plays Three]}
  - name: Such a use says why it is closed
    hands: {red: three}
    tracks: {war: {red: 1}}
    steps: [{do: red muster three, refused: Too late to muster}]
  - name: The rounds end when all pass in a row
    steps: [red pass, blue pass, green pass]
    expect: {log: [Turn 2 of 2]}
  - name: A card that is played breaks the row
    hands: {blue: speech}
    steps: [red pass, blue event speech, green pass]
    expect: {asked: red, not-log: [Turn 2 of 2]}
  - name: An event ends the turn
    hands: {red: truce}
    steps: [red event truce]
    expect: {asked: red, log: [Turn 2 of 2]}
  - name: An event changes the order from the next round
    hands: {blue: coup}
    steps: [red pass, blue event coup, green pass]
    expect: {asked: blue}
  - name: Rounds go on until the hands are empty, and skip a seat with none
    packs: {card-driven: {rounds: 1, until-hands-are-empty: true, hand-size: 0}}
    hands: {red: [one, one, one], green: one}
    steps:
      - {do: red operations one, expect: {asked: green}}
      - green operations one
      - {do: red operations one, expect: {not-log: [Turn 2 of 2]}}
      - red operations one
    expect: {winners: []}
  - name: A seat that can use none of its cards is asked all the same
    packs: {card-driven: {may-pass: false}}
    hands: {red: truce, blue: late}
    cards: {late: {points: 0}, truce: {points: 1}}
    steps: [red operations truce, {do: blue event late, refused: would do nothing}, blue pass]
    expect: {asked: green}
