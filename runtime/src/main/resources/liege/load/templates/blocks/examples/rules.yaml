# Each example plays one rule, and "liege test" checks them all.
common:
  hands: {heron: [campaign, ambush, fever, muster, ships], boar: [march, march, march, march, march]}

examples:
  - name: The higher card plays first
    rule: 2.1
    steps: [heron commit fever, boar commit march]
    expect: {asked: boar}

  - name: Only activated blocks move, and hills stop them
    rule: 3.2
    setup: {barleigh: &knights {piece: knights, owner: heron}, reedhold: &spears {piece: spears, owner: heron}}
    steps:
      - &campaign {do: [heron commit campaign, boar commit march, heron operations campaign]}
      - heron activate barleigh
      - heron done
      - {do: heron move spears@reedhold westvale, refused: not been activated}
      - heron move knights@barleigh greyfell
    expect: {variables: {control: {greyfell: heron}}}

  - name: Archers fire before knights, and the hits weaken the knights' own throw
    rule: 4.2
    setup: {westvale: *knights, kingsmoot: &archers {piece: archers, owner: boar}}
    rolls: [1, 2, 5, 3]
    steps:
      - *campaign
      - &attack {do: [heron activate westvale, heron move knights@westvale kingsmoot, heron battle kingsmoot]}
      - &no-ambush {do: [heron go-on, boar go-on]}
      - {do: boar fall-back archers@kingsmoot, refused: may not retreat now}
      - boar fire archers@kingsmoot
      - heron fire knights@kingsmoot
    expect:
      places: {kingsmoot: [{<<: *archers, face: two}, {<<: *knights, face: one}]}
      prompt: Round 2

  - name: An ambush hits on one pip more
    rule: 4.3
    setup: {westvale: *knights, kingsmoot: &foe {piece: spears, owner: boar}}
    rolls: [4, 4, 5]
    steps: [*campaign, *attack, heron event ambush, *no-ambush, heron fire knights@kingsmoot]
    expect: {has: {kingsmoot: {<<: *foe, face: two}}}

  - name: A defender falls back, but not towards the attacker
    rule: 4.4
    setup: {westvale: *knights, kingsmoot: *archers}
    rolls: [6, 6, 6, 6, 6, 6]
    steps:
      - *campaign
      - *attack
      - *no-ambush
      - {do: [boar fire archers@kingsmoot, heron fire knights@kingsmoot, boar fall-back archers@kingsmoot]}
      - {do: boar retreat westvale, refused: attack came from Westvale}
      - boar retreat redfell
    expect: {variables: {control: {kingsmoot: heron, redfell: boar}}}

  - name: The fall of a claimant ends the game
    rule: 1.2
    setup: {westvale: *knights, kingsmoot: {piece: claimant, owner: boar, face: one}}
    rolls: [6, 1, 6, 6]
    steps: [*campaign, *attack, *no-ambush, boar fire claimant@kingsmoot, heron fire knights@kingsmoot]
    expect: {winners: [heron], reason: claimant has fallen}

  - name: Fever strikes only a crowded area
    rule: 2.2
    setup: {eastvale: {<<: *foe, count: 3}, oxmead: *archers}
    steps: [heron commit fever, boar commit march, boar discard march, heron event fever]
    expect: {places: {eastvale: [*foe, {<<: *foe, face: three, count: 2}], oxmead: *archers}}

  - name: Ships take an empty port
    rule: 2.2
    setup: {northport: *archers}
    steps: [heron commit ships, boar commit march, heron event ships, heron pick southport]
    expect: {variables: {control: {southport: heron, northport: boar}}}
