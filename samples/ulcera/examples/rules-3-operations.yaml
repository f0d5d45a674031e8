common:
  packs:                     # one play a turn, with no cards in hand and four points to spend
    card-driven: {order: [france], rounds: 1, hand-size: 0, free-points: 4}
    supply: {penalty: 0}     # supply does not count in battle

examples:
  - name: A general costs his initiative
    rule: 3.1
    setup: {palencia: [fr-1, dupont], leon: [fr-2, soult], zamora: [fr-3, ney]}
    steps:
      - do: [france operate-without-card, france activate dupont, france halt]
        expect: {prompt: 1 left, offered: france activate ney}
      - {do: france activate soult, refused: §3.1}

  - name: One point moves two units without a general
    rule: 3.1
    setup: {palencia: [fr-1, fr-2, fr-3]}
    steps:
      - do: [france operate-without-card, france activate fr-1, france pick-up fr-2]
      - {do: france pick-up fr-3, refused: §3.1}
      - do: [france march rioseco, france halt]
    expect: {places: {rioseco: [fr-1, fr-2]}, prompt: 3 left}

  - name: A force has four movement points
    rule: 3.1
    setup: {herrera: fr-1}
    steps:
      - do: [france operate-without-card, france activate fr-1]
      - {do: france march bejar, refused: 5 movement points away}
      - france march salamanca
    expect: {places: {salamanca: fr-1}, not-offered: france march}

  - name: In winter it has three
    rule: 3.1
    tracks: {turn: 3}
    setup: {herrera: fr-1}
    steps: [france operate-without-card, france activate fr-1]
    expect: {offered: france march zamora, not-offered: france march salamanca}

  - name: A general picks up and drops units within his command limit
    rule: 3.1
    setup: {palencia: [fr-1, fr-2, fr-3, verdier], rioseco: [fr-4, fr-5]}
    steps:
      - do: [france operate-without-card, france activate verdier, france march rioseco, france pick-up fr-4]
      - {do: france pick-up fr-5, refused: §3.1}
      - do: [france drop fr-1, france pick-up fr-5, france march benavente]
    expect: {places: {rioseco: fr-1, benavente: [fr-2, fr-3, fr-4, fr-5, verdier]}}

  - name: A piece is activated once for each card
    rule: 3.1
    setup: {palencia: fr-1, rioseco: ney}
    steps:
      - do: [france operate-without-card, france activate fr-1, france march rioseco, france halt]
      - {do: france activate fr-1, refused: §3.1}
      - france activate ney
      - {do: france pick-up fr-1, refused: §3.1}

  - name: A unit that is dropped on the way has been activated too
    rule: 3.1
    setup: {palencia: [fr-1, ney]}
    steps:
      - do: [france operate-without-card, france activate ney, france march rioseco, france drop fr-1, france halt]
      - {do: france activate fr-1, refused: §3.1}

  - name: The next card can activate it again
    rule: 3.1
    packs: {card-driven: {rounds: 2}}
    setup: {palencia: fr-1}
    steps:
      - do: [france operate-without-card, france activate fr-1, france march rioseco, france halt, france done]
      - france operate-without-card
    expect: {offered: france activate fr-1}

  - name: A battle ends the move
    rule: 3.1
    setup: {palencia: [fr-1, soult], rioseco: es-brigade-1}
    deals: {france: charge, spain: skirmish}
    steps:
      - do: [france operate-without-card, france activate soult, france march rioseco, france go-on, spain go-on]
      - do: [france lead charge, spain give-way]
    expect: {prompt: Activate, not-offered: [france march, france activate soult]}

  - name: A general alone cannot attack
    rule: 3.1
    setup: {palencia: soult, rioseco: es-brigade-1}
    steps:
      - do: [france operate-without-card, france activate soult]
      - {do: france march rioseco, refused: §3.1}

  - name: A connection costs 1, even into mountains
    rule: 3.2
    setup: {herrera: fr-1}
    steps: [france operate-without-card, france activate fr-1, france march reinosa]
    expect: {prompt: 3 left}

  - name: A river costs 1
    rule: 3.2
    setup: {zamora: fr-1}
    steps: [france operate-without-card, france activate fr-1, france march salamanca]
    expect: {prompt: 3 left}

  - name: A pass costs 2
    rule: 3.2
    setup: {sahagun: fr-1}
    steps:
      - do: [france operate-without-card, france activate fr-1, france march leon, france march oviedo]
      - {do: france march leon, refused: §3.2}
    expect: {prompt: 1 left}

  - name: Spanish units and generals use Spain's guerrilla paths
    rule: 3.3
    packs: &spain {card-driven: {order: [spain]}}
    setup: {leon: [es-1, blake]}
    steps: [spain operate-without-card, spain activate blake, spain march liebana, spain march llanes]
    expect: {places: {llanes: [es-1, blake]}, prompt: 2 left}

  - name: The French do not, nor do the Afrancesados
    rule: 3.3
    setup: {leon: [fr-1, af-1]}
    steps:
      - do: [france operate-without-card, france activate fr-1]
      - {do: france march liebana, refused: §3.3}
      - do: [france halt, france activate af-1]
      - {do: france march liebana, refused: §3.3}

  - name: The Portuguese use Portugal's paths, but not Spain's, and the British neither
    rule: 3.3
    packs: &britain {card-driven: {order: [britain]}}
    setup: {chaves: [pt-1, uk-1], leon: pt-2}
    steps:
      - do: [britain operate-without-card, britain activate uk-1]
      - {do: britain march barroso, refused: §3.3}
      - do: [britain halt, britain activate pt-2]
      - {do: britain march liebana, refused: §3.3}
      - do: [britain halt, britain activate pt-1, britain march barroso]

  - name: The Spaniards do not use Portugal's paths
    rule: 3.3
    packs: *spain
    setup: {chaves: es-1}
    steps:
      - do: [spain operate-without-card, spain activate es-1]
      - {do: spain march barroso, refused: §3.3}

  - name: The navy carries the British and the Portuguese
    rule: 3.3
    packs: *britain
    setup: {lisboa: [uk-1, pt-1, wellington]}
    steps: [britain operate-without-card, britain activate wellington, britain march setubal]
    expect: {places: {setubal: [uk-1, pt-1, wellington]}, prompt: 3 left}

  - name: The navy carries the Spaniards
    rule: 3.3
    packs: *spain
    setup: {cadiz: es-1}
    steps: [spain operate-without-card, spain activate es-1, spain march ayamonte]
    expect: {prompt: 3 left}

  - name: The French must go round by land
    rule: 3.3
    setup: {coruna: fr-1}
    steps: [france operate-without-card, france activate fr-1, france march ferrol]
    expect: {prompt: 2 left, log: from Lugo to Ferrol}

  - name: Destroying a bridge costs 1, and closes it both ways
    rule: 3.4
    setup: {coruche: fr-3, santarem: fr-4}
    steps:
      - do: [france operate-without-card, france activate fr-3, france destroy-bridge santarem]
        expect: {prompt: 3 left}
      - {do: france march santarem, refused: §3.4}
      - do: [france halt, france activate fr-4]
      - {do: france march coruche, refused: §3.4}

  - name: Only a river has a bridge
    rule: 3.4
    setup: {zamora: fr-1}
    steps: [france operate-without-card, france activate fr-1]
    expect: {offered: france destroy-bridge salamanca, not-offered: france destroy-bridge benavente}

  - name: A force with pontoneers rebuilds a bridge for 2, from either bank
    rule: 3.4
    setup: {zamora: fr-1, salamanca: [fr-2, fr-pontoneers-1]}
    steps:
      - do: [france operate-without-card, france activate fr-1, france destroy-bridge salamanca, france halt]
      - do: france activate fr-2
        expect: {not-offered: france rebuild-bridge}
      - do: [france pick-up fr-pontoneers-1, france rebuild-bridge zamora, france march zamora]
    expect: {prompt: 1 left}

  - name: No supply crosses a destroyed bridge
    rule: 3.4
    setup: {vitoria: fr-1, pancorbo: fr-2}
    variables: {control: {san-sebastian: france, vergara: france}}
    rolls: [3]
    steps: [france operate-without-card, france activate fr-1, france destroy-bridge pancorbo, france halt, france done]
    expect: {places: {vitoria: fr-1, pancorbo: {piece: fr-2, face: reduced}}}

  - name: A force takes every enemy space that it passes through
    rule: 3.5
    setup: {herrera: fr-1}
    steps: [france operate-without-card, france activate fr-1, france march leon]
    expect: {variables: {control: {herrera: france, sahagun: france, leon: france, palencia: spain}}}

  - name: It does not take a fortress by entering
    rule: 3.5
    setup: {leon: fr-1}
    steps: [france operate-without-card, france activate fr-1, france march astorga]
    expect: {places: {astorga: fr-1}, variables: {control: {astorga: spain}}}

  - name: A general alone takes nothing
    rule: 3.5
    setup: {herrera: soult}
    steps: [france operate-without-card, france activate soult, france march sahagun]
    expect: {variables: {control: {sahagun: spain}}}

  - name: Allies share a space, and neither takes it from the other
    rule: 3.5
    packs: *britain
    setup: {palencia: [uk-1, uk-2, wellington], valladolid: es-brigade-1}
    steps: [britain operate-without-card, britain activate wellington, britain march valladolid]
    expect: {counts: {valladolid: 4}, variables: {control: {valladolid: spain}}, not-log: Battle}

  - name: Allies defend together under the owner of the larger force
    rule: 3.5
    setup: {palencia: fr-1, rioseco: [uk-1, es-brigade-1, es-brigade-2]}
    steps: [france operate-without-card, france activate fr-1, france march rioseco, france go-on, spain go-on, britain go-on]
    expect: {counts: {britain.hand: 3, spain.hand: 0}}

  - name: On a tie Spain commands
    rule: 3.5
    setup: {palencia: fr-1, rioseco: [uk-1, es-1]}
    steps: [france operate-without-card, france activate fr-1, france march rioseco, france go-on, spain go-on, britain go-on]
    expect: {counts: {britain.hand: 0, spain.hand: 3}}

  - name: A beaten attacker does not drag its allies down a path that is closed to them
    rule: 3.3
    packs: *spain
    setup: {liebana: es-1, leon: uk-1, sahagun: [fr-1, soult]}
    deals: {spain: {piece: skirmish, count: 3}, france: [skirmish, echelon]}
    rolls: [1, 1, 1]
    steps:
      - do: [spain operate-without-card, spain activate es-1, spain march leon, france intercept soult]
      - do: [spain go-on, britain go-on, france go-on]
      - do: [spain lead skirmish, france answer skirmish, france lead echelon, spain give-way, spain lose es-1]
      - britain retreat benavente
    expect: {has: {liebana: es-1}, places: {benavente: uk-1}}
