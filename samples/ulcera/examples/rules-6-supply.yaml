common:
  packs:                     # one play a turn, with no cards in hand
    card-driven: {order: [france], rounds: 1, hand-size: 0, free-points: 4}
  setup:                     # the French hold the road from Bayona to Vitoria
    san-sebastian: fr-brigade-4
  variables: {control: {vergara: france}}
  rolls: []                  # a force that is supplied does not roll for attrition
  steps: [france operate-without-card]

examples:
  - name: The French trace supply through friendly spaces to France
    rule: 6.1
    setup: {vitoria: fr-1}
    steps: [france done]
    expect: {not-log: Attrition}

  - name: An enemy space breaks the path
    rule: 6.1
    setup: {vitoria: fr-1}
    variables: {control: {vergara: spain}}
    rolls: [1]
    steps: [france done]
    expect: {log: Attrition for France at Vitoria}

  - name: So do enemy units, even outside a friendly fortress
    rule: 6.1
    setup: {vitoria: fr-1, san-sebastian: es-brigade-1}
    variables: {control: {san-sebastian: france}}
    rolls: [1]
    steps: [france done]
    expect: {log: Attrition for France at Vitoria}

  - name: Neither a port nor a capital supplies the French
    rule: 6.1
    setup: {madrid: fr-1, valencia: fr-2}
    rolls: [1, 1]
    steps: [france done]
    expect: {log: [Attrition for France at Madrid, Attrition for France at Valencia]}

  - name: The allies trace to a friendly port, through each other's spaces
    rule: 6.1
    setup: {llanes: uk-1}
    variables: {control: {santander: france}}
    steps: [france done]
    expect: {not-log: Attrition}

  - name: Or to a friendly capital
    rule: 6.1
    setup: {el-escorial: es-1}
    variables:
      control: {segovia: france, avila: france, somosierra: france, guadalajara: france, ucles: france, ocana: france,
                toledo: france, talavera: france}
    steps: [france done]
    expect: {not-log: Attrition}

  - name: With neither in reach they are unsupplied
    rule: 6.1
    setup: {el-escorial: es-1}
    variables: {control: {segovia: france, avila: france, madrid: france}}
    rolls: [1]
    steps: [france done]
    expect: {log: Attrition for Spain at El Escorial}

  - name: A stocked depot supplies its own space and the next, and no further
    rule: 6.1
    setup: {palencia: [fr-depot-1, fr-1], rioseco: fr-2, benavente: fr-3}
    rolls: [3]
    steps: [france done]
    expect: {places: {rioseco: fr-2, benavente: {piece: fr-3, face: reduced}}}

  - name: An empty depot supplies nobody
    rule: 6.1
    setup: {palencia: [{piece: fr-depot-1, face: empty}, fr-1]}
    rolls: [1]
    steps: [france done]
    expect: {log: Attrition for France at Palencia}

  - name: An area supplies the units in it
    rule: 6.1
    setup: {liebana: es-1}
    variables: {control: {llanes: france, reinosa: france, leon: france, herrera: france}}
    steps: [france done]
    expect: {not-log: Attrition}

  - name: An unsupplied attacker draws two cards fewer
    rule: 6.2
    setup: {palencia: [fr-1, soult], rioseco: es-1}
    steps: [france activate soult, france march rioseco, france go-on, spain go-on]
    expect: {counts: {france.hand: 3, spain.hand: 2}}

  - name: A supplied one draws them all
    rule: 6.2
    setup: {vergara: [fr-1, soult], vitoria: es-1}
    steps: [france activate soult, france march vitoria, france go-on, spain go-on]
    expect: {counts: {france.hand: 5}}

  - name: An unsupplied defender draws two fewer, and never less than none
    rule: 6.2
    setup: {madrid: [fr-depot-1, fr-1], el-escorial: es-brigade-1}
    variables: {control: {segovia: france, avila: france}}
    steps: [france activate fr-1, france march el-escorial, france go-on, spain go-on]
    expect: {counts: {spain.hand: 0}}         # 1 for its strength and 1 for the forest

  - name: An unsupplied force loses a step on a 3, and not on a 2
    rule: 6.3
    setup: {leon: fr-1, madrid: [fr-2, fr-3]}
    rolls: [2, 3]
    steps: [france done, france lose fr-3]
    expect: {places: {leon: fr-1, madrid: [fr-2, {piece: fr-3, face: reduced}]}}

  - name: In winter seven units suffer though they are supplied
    rule: 6.3
    tracks: {turn: 3}
    setup: {bayona: [fr-1, fr-2, fr-3, fr-4, fr-5, fr-6, fr-brigade-1]}
    rolls: [3]
    steps: [france done, france lose fr-brigade-1]
    expect: {places: {france-destroyed: fr-brigade-1}}

  - name: Six do not, whatever generals and depots are with them
    rule: 6.3
    tracks: {turn: 3}
    setup: {bayona: [fr-depot-1, fr-1, fr-2, fr-3, fr-4, fr-5, fr-6, soult]}
    steps: [france done]
    expect: {not-log: Attrition}

  - name: Nor do seven in summer
    rule: 6.3
    setup: {bayona: [fr-1, fr-2, fr-3, fr-4, fr-5, fr-6, fr-brigade-1]}
    steps: [france done]
    expect: {not-log: Attrition}

  - name: A depot that feeds a force is emptied, and one that is not needed stays full
    rule: 6.3
    setup: {palencia: [fr-depot-1, fr-1], vitoria: [fr-depot-2, fr-2]}
    steps: [france done]
    expect: {places: {palencia: [{piece: fr-depot-1, face: empty}, fr-1], vitoria: [fr-depot-2, fr-2]}}

  - name: A depot left alone with enemies is destroyed
    rule: 6.3
    setup: {palencia: fr-1, rioseco: uk-depot-1}
    steps: [france activate fr-1, france march rioseco]
    expect: {places: {britain-destroyed: uk-depot-1}}
