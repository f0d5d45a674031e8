# What is peculiar to this war. All the rest is in the packs that module.yaml switches on.
events:
  # 2.4 The war grows: new cards come in by war status, or for 1810 and 1812, which begin with turns 8 and 16.
  total-war:
    on: turn-ends
    for: each
    when: = marker("war-status", seat) >= 4 or turn() >= 7
    do: [add-cards: total]
  final-war:
    on: turn-ends
    for: each
    when: = marker("combined-status") >= 24 or turn() >= 15
    do: [add-cards: final]

  # 2.5 The sixth step of the war in Europe ends the game. What each step does to France is in europe.rules.
  war-in-europe:
    on: stepped
    for: france
    # on-purpose: random play seldom gets so far, and an example shows it.
    when: = track == "war-in-europe" and step == 6
    do: [last-turn]

  # 2.5 Each step of the war of 1812 takes one of Britain's replacement points every turn.
  war-of-1812:
    on: replacement-tax
    when: = seat == "britain"
    gives: = marker("war-of-1812")

  # 3.3 A guerrilla path serves only the nation of its own country, which is that of the area at its end.
  guerrilla-paths:
    on: uncrossable
    when: >-
      = link.kind == "guerrilla"
      and (unit.nation == "portugal") != ((link.end if link.end.area else link.start).region.country == "portugal")
    gives: = "{unit} no conoce las sendas de este país" under "3.3"
