common:
  packs:                     # one play a turn, with no cards in hand and four points to spend
    card-driven: {order: [france], rounds: 1, hand-size: 0, free-points: 4}
    supply: {penalty: 0}     # supply does not count in battle

examples:
  - name: France commands its satellites
    rule: 1.1
    setup: {palencia: [pl-1, it-1, na-1, rh-1, ba-brigade-1, pr-brigade-1, af-1, soult]}
    steps: [france operate-without-card, france activate soult, france march rioseco]
    expect: {counts: {palencia: 0, rioseco: 8}}

  - name: Britain commands the Portuguese, and not the Spaniards
    rule: 1.1
    packs: &britain {card-driven: {order: [britain]}}
    setup: {palencia: [uk-1, pt-1, es-1]}
    steps: [britain operate-without-card]
    expect:
      offered: [britain activate uk-1, britain activate pt-1]
      not-offered: britain activate es-1

  - name: Each ally scores for itself
    rule: 1.1
    packs: *britain
    setup: {palencia: uk-1}
    variables: {control: {valladolid: france}}
    steps:
      - expect: {tracks: {vp: {france: 4, spain: 19, britain: 3}}}
      - do: [britain operate-without-card, britain activate uk-1, britain march valladolid]
    expect: {tracks: {vp: {france: 3, spain: 19, britain: 4}}}

  - name: The map covers Spain, Portugal, Gibraltar and the south of France
    rule: 1.2
    expect:
      variables: {control: {madrid: spain, lisboa: britain, gibraltar: britain, burdeos: france}}

  - name: Badajoz is a fortress with a modifier of 1, and is worth a point
    rule: 1.2
    packs: {card-driven: {rounds: 2}}
    setup: {badajoz: fr-1}
    variables: {control: {badajoz: spain}}
    rolls: [6, 6]
    steps:
      - do: [france operate-without-card, france activate fr-1, france besiege badajoz]
        expect: {variables: {control: {badajoz: spain}}, log: a roll of 6 makes 5}
      - do: [france done, france operate-without-card, france activate fr-1, france besiege badajoz]
    expect: {variables: {control: {badajoz: france}}, tracks: {vp: {france: 4}}}

  - name: Alcántara is a fortress in a forest
    rule: 1.2
    setup: {caceres: fr-1, alcantara: es-1}
    steps:
      - do: [france operate-without-card, france activate fr-1, france march alcantara]
        expect: {offered: spain shelter es-1}
      - do: [spain stand, france go-on, spain go-on]
    expect: {counts: {spain.hand: 3}}       # 2 for its strength, 1 for the forest

  - name: An area holds three brigades and any generals
    rule: 1.3
    packs: &spain {card-driven: {order: [spain]}}
    setup:
      liebana: [es-guerrilla-1, es-guerrilla-2, cuesta]
      leon: [es-brigade-1, blake]
      herrera: es-brigade-2
    steps:
      - do: [spain operate-without-card, spain activate blake, spain march liebana, spain halt]
      - spain activate es-brigade-2
      - {do: spain march liebana, refused: §1.3}
    expect: {counts: {liebana: 5}}

  - name: An area holds one division, and then no other unit
    rule: 1.3
    packs: *spain
    setup: {leon: es-1, herrera: es-brigade-1}
    steps:
      - do: [spain operate-without-card, spain activate es-1, spain march liebana, spain halt]
      - spain activate es-brigade-1
      - {do: spain march liebana, refused: §1.3}

  - name: A division cannot join a brigade in an area
    rule: 1.3
    packs: *spain
    setup: {leon: es-1, liebana: es-guerrilla-1}
    steps:
      - do: [spain operate-without-card, spain activate es-1]
      - {do: spain march liebana, refused: §1.3}

  - name: A depot stays out of the areas
    rule: 1.3
    packs: *spain
    setup: {leon: [es-depot-1, es-brigade-1]}
    steps:
      - do: [spain operate-without-card, spain activate es-brigade-1, spain pick-up es-depot-1]
      - {do: spain march liebana, refused: §1.3}

  - name: A division has strength 3, or 2 when reduced, and a brigade 1
    rule: 1.4
    setup:
      palencia: fr-1
      rioseco: [es-1, es-2, {piece: es-3, face: reduced}, {piece: es-4, face: reduced}, es-brigade-1, es-brigade-2]
    steps: [france operate-without-card, france activate fr-1, france march rioseco, france go-on, spain go-on]
    expect: {counts: {spain.hand: 6}}       # half of 3 + 3 + 2 + 2 + 1 + 1

  - name: A general has an initiative, a command limit and a tactics rating
    rule: 1.4
    setup:                                  # Verdier costs 2, leads 4 and has tactics 2
      palencia: [fr-depot-1, fr-1, fr-2, fr-3, fr-4, fr-5, verdier]
      rioseco: es-1
    steps: [france operate-without-card, france activate verdier, france march rioseco, france go-on, spain go-on]
    expect:
      places: {palencia: [fr-depot-1, fr-5]}
      counts: {france.hand: 8}              # 2 for him, and half of 12

  - name: Each seat has a reserve box and a box for its losses
    rule: 1.5
    setup: {palencia: fr-1, rioseco: [es-depot-1, cuesta]}
    steps: [france operate-without-card, france activate fr-1, france march rioseco]
    expect: {places: {spain-reserve: cuesta, spain-destroyed: es-depot-1}}

  - name: The shared tracks start at their first step
    rule: 1.5
    extends: campaign
    expect:
      tracks: {turn: 1, war-status: 0, combined-status: 0, war-of-1812: 0, war-in-europe: 0, card-use: 0}

  - name: An army box costs nothing and changes nothing
    rule: 1.6
    setup: {palencia: [fr-1, fr-2, soult]}
    steps:
      - do: [france operate-without-card, france box soult france-army-1]
        expect: {prompt: 4 left, places: {palencia: [fr-1, fr-2, soult]}}
      - do: [france activate soult, france march rioseco, france halt, france unbox france-army-1]
    expect: {prompt: 2 left, places: {rioseco: [fr-1, fr-2, soult]}}

  - name: Each group has 18 French cards and 12 for each ally
    rule: 1.7
    expect:
      counts:
        france.deck: 18
        spain.deck: 12
        britain.deck: 12
        table.supply: {france: 36, spain: 24, britain: 24}

  - name: A card has a point value, an event and a list of replacement points
    rule: 1.7
    hands: {france: cuerpo-de-victor}
    steps:
      - expect: {offered: [france operations cuerpo-de-victor, france event cuerpo-de-victor]}
      - france replacements cuerpo-de-victor
    expect: {variables: {replacement-points: {france: [france, france, france, italy]}}}

  - name: The battle deck has 52 cards of six kinds
    rule: 1.8
    expect:
      places:
        battle.deck:
          - {piece: left-flank, count: 9}
          - {piece: right-flank, count: 9}
          - {piece: skirmish, count: 10}
          - {piece: echelon, count: 12}
          - {piece: charge, count: 6}
          - {piece: reserve, count: 6}

  - name: Terrain modifies the die, here past its six sides
    rule: 1.9
    setup: {herrera: fr-1, espinosa: [es-1, blake]}
    rolls: [6]
    steps: [france operate-without-card, france activate fr-1, france march reinosa, spain intercept blake]
    expect: {log: 7 against tactics 1}
