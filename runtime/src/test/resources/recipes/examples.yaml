# One example for each recipe of docs/recipes.md, under its heading.
examples:
  - name: Woods cost 2, and 3 for cavalry
    setup: {a2: [&foot {piece: foot, owner: red}, &horse {piece: horse, owner: red}]}
    steps: [{expect: {offered: [red move foot@a2 b2, red move horse@a2 b2], not-offered: red move horse@a2 c2}}]
  - name: A road costs half a point, whatever the terrain
    setup: {a1: *foot}
    steps: [{expect: {offered: red move foot@a1 d1, not-offered: red move foot@a1 a4}}]
  - name: Crossing a river ends a move, and guns cannot cross
    setup: {a5: [*foot, &gun {piece: gun, owner: red}]}
    steps: [{expect: {offered: red move foot@a5 b5, not-offered: [red move foot@a5 c5, red move gun@a5 b5]}}]
  - name: Roll for the weather, and mud halves movement
    setup: {a1: *foot}
    rolls: [5, 4]
    steps:
      - expect: {offered: red move foot@a1 a2, not-offered: red move foot@a1 a3}
      - &turn {do: [red end-phase, red end-phase, blue end-phase, blue end-phase]}
      - red move foot@a1 a3
  - name: A forced march gains a space, and costs a step on a 5 or 6
    setup: {a1: *foot, b1: *foot}
    rolls: [5]
    steps: [red move foot@b1 b3, red move foot@a1 a4]
    expect: {places: {b3: *foot, a4: &worn {<<: *foot, face: reduced}}}
  - name: Three units to a space, one in a marsh, and guns stack freely
    setup: {d1: *foot, c1: [*foot, *gun], c2: {<<: *foot, count: 3}}
    steps: [{do: red move foot@c1 d1, refused: limit is 1}, {do: red move foot@c1 c2, refused: limit is 3}, red move gun@c1 d1]
  - name: Reduced units have no zone of control, and cavalry need not stop in one
    setup: {a1: [*foot, *horse], b2: &foe {piece: foot, owner: blue}, e1: *foot, d2: &worn-foe {<<: *foe, face: reduced}}
    steps: [{do: red move foot@a1 a3, refused: zone of control}, red move horse@a1 a3, red move foot@e1 e3]
  - name: A neutral nation stands still until its land is entered
    setup: {c2: *foot, e4: {piece: dutch, owner: blue}}
    steps:
      - do: [red end-phase, red end-phase]
      - {do: blue move dutch@e4 e5, refused: Holland is neutral}
      - do: [blue end-phase, blue end-phase, red move foot@c2 e2, red end-phase, red end-phase, blue move dutch@e4 e5]

  - name: Infantry and cavalry together shift one column
    setup: {b3: [*foot, *horse], c3: *foe}
    steps: [&fight {do: [red end-phase, red attack c3, red roll]}]
    expect: {log: "column shift +1, odds 3:1"}
  - name: An attack from three spaces or more shifts two columns
    setup: {b3: *foot, c2: *foot, d3: *foot, c3: {<<: *foe, count: 3}}
    steps: [*fight]
    expect: {log: "column shift +2, odds 3:1"}
  - name: Hills double the defense, and a river halves the attack
    setup: {b4: *foot, c4: *foe, a5: *foot, b5: *foe}
    rolls: [5, 5]
    steps: [red end-phase, red attack c4, red roll, red attack b5, red roll]
    expect: {log: [2 against 4, 1 against 2]}
  - name: A general adds his tactics to the roll
    setup: {b3: [*foot, &chief {piece: chief, owner: red}], c3: *foe}
    steps: [*fight]
    expect: {log: die +2}
  - name: A defending general falls on a 6
    setup: {b3: [*foot, *chief], c3: [*foe, {piece: chief, owner: blue}]}
    rolls: [4, 6]
    steps: [*fight]
    expect: {places: {b3: [*foot, *chief], c3: *foe}}
  - name: Guns fire two spaces, and suffer nothing
    setup: {a3: *gun, c3: {<<: *foe, count: 2}}
    rolls: [1]
    steps: [*fight]
    expect: {log: the attacker is eliminated, places: {a3: *gun}}
  - name: Units in contact must attack, except from a town
    setup: {b3: *foot, c3: *foe, e5: *foot, d5: *foe}
    rolls: [4]
    steps: [red end-phase, {do: red end-phase, refused: must be attacked}, red attack c3, red roll, red end-phase]
  - name: Units dig trenches, each level of which shifts fire one column
    setup: {c3: *foot, d3: {<<: *foe, count: 2}}
    rolls: [6, 1]
    steps:
      - {do: [red dig-in, red pick c3], expect: {not-offered: red dig-in}}
      - do: [red end-phase, red end-phase, blue end-phase, blue attack c3, blue roll]
    expect: {log: Blue shifts to column 2-3, has: {c3: *worn}}
  - name: A result disrupts the defenders, who then cannot act this turn
    setup: {b3: *foot, c3: *foe}
    rolls: [4]
    steps:
      - *fight
      - red end-phase
      - {do: blue move foot@c3 d3, refused: Foot is disrupted}
      - do: [blue end-phase, blue end-phase, red end-phase, red end-phase, blue move foot@c3 d3]
  - name: Guns fire first, and hit on 3 or less
    setup: {b3: *gun, c3: *foe}
    rolls: [3, 4]
    steps: [red move gun@b3 c3, red end-phase, red battle c3, red fire gun@c3]
    expect: {has: {c3: *worn-foe}}
  - name: An elite unit takes the first loss
    setup: {b3: [*foot, &guard {piece: guard, owner: red}], c3: {<<: *foe, count: 2}}
    rolls: [1]
    steps: [*fight]
    expect: {places: {b3: [*foot, {<<: *guard, face: reduced}]}}
  - name: A unit that is reduced checks its morale, and routs on a 5 or 6
    setup: {b3: *foot, c3: *foe, a5: *guard, b5: *foe}
    rolls: [1, 5, 1, 6]
    steps: [*fight, red attack b5, red roll]
    expect: {places: {b3: [], a5: {<<: *guard, face: reduced}}}
  - name: A retreat through a zone of control costs a step, and towns ignore retreats
    setup: {b3: *foot, c3: *foe, d2: *foot, d5: *foot, e5: *foe}
    rolls: [5, 5]
    steps: [*fight, blue retreat d3, red attack e5, red roll]
    expect: {places: {d3: *worn-foe, e5: *foe}, log: holds on}
  - name: Cavalry pursues two spaces, and guns do not advance
    setup: {b3: [*horse, *gun, *foot], c3: *foe}
    rolls: [6]
    steps:
      - {<<: *fight, expect: {not-offered: red advance gun@b3}}
      - do: [red advance horse@b3 c3, red advance horse@c3 d3, red advance foot@b3 c3]
    expect: {not-offered: red advance foot@c3}
  - name: Two units besiege a fort, which falls on a 5, or a 3 with guns
    setup: {e1: [*foot, *gun]}
    variables: {control: {e1: blue}}
    rolls: [3]
    steps: [*turn]
    expect: {variables: {ruined: {e1: true}, control: {e1: red}}}

  - name: A unit more than three spaces from a town attacks at half strength
    setup: {b3: *foot, d3: *foot, c3: *foe}
    steps: [*fight]
    expect: {log: 3 against 2}
  - name: Only the British use the sea, also for supply
    setup: {isle: [*foot, *guard]}
    steps: [{expect: {offered: red move guard@isle e5, not-offered: red move foot@isle e5}}, *turn]
    expect: {places: {isle: *guard}}
  - name: Units attack only within their general's command range
    setup: {b3: *foot, a3: *chief, c3: *foe, d5: *foot, e5: *foe}
    steps: [red end-phase, {do: red attack e5, refused: out of command}, red attack c3]
  - name: In winter each side loses a step outside the towns
    setup: {b3: *foot, e5: *foe}
    steps: [*turn, *turn]
    expect: {places: {b3: *worn, e5: *foe}}

  - name: Roll for who plays first
    rolls: [3, 4]
    steps: [blue end-phase, blue end-phase, red end-phase, red end-phase]
    expect: {asked: red}
  - name: Cavalry arrives on turn 2, in any town
    steps: [{expect: {not-offered: red enter}}, *turn, {do: red enter horse@red.supply a1, refused: may not enter}, red enter horse@red.supply e5]
  - name: One event must be played before another
    hands: {red: [alliance, expedition]}
    steps:
      - {do: red event expedition, refused: The Alliance must come first}
      - do: [red event alliance, blue operate-without-card, red event expedition]
    expect: {has: {a1: *guard}}
  - name: Towns yield money, which buys units
    setup: {e5: *foot}
    steps: [{do: red recruit horse a1, refused: may not be placed}, red recruit horse e5]
    expect: {variables: {funds: {red: 0}}, has: {e5: *horse}}

  - name: The game may end after any turn
    setup: {e5: *foot}
    rolls: [5, 5]
    steps: [*turn, *turn]
    expect: {winners: red, reason: "victory points, 2"}
  - name: Taking the enemy's capital wins at once
    setup: {d3: *foot}
    steps: [red move foot@d3 e3, red end-phase]
    expect: {winners: red, reason: the capital has fallen}
  - name: Units that leave by the far edge score their strength
    setup: {d4: *foot}
    steps: [red move foot@d4 e4]
    expect: {places: {e4: []}, log: "Red scores 2"}
  - name: An army that has lost 4 strength is demoralized
    setup: {b3: *foot, c3: *foe, red.out: [*horse, *gun]}
    steps: [*fight]
    expect: {log: "column shift -1, odds 1:2"}
