common:
  packs:                     # France has four points to spend, and supply does not count
    card-driven: {order: [france], rounds: 1, hand-size: 0, free-points: 4}
    supply: {penalty: 0}
  setup:                     # Soult has tactics 3
    palencia: [fr-1, fr-2, soult]
    rioseco: [es-1, es-2, es-3]
  steps: [france operate-without-card, france activate soult]

examples:
  - name: Entering an enemy's space starts a battle, and both are asked for events, the attacker first
    rule: 4.1
    steps:
      - {do: france march rioseco, expect: {log: Battle at, asked: france}}
      - {do: france go-on, expect: {asked: spain, not-offered: spain event}}
      - spain go-on
    expect: {offered: france lead}

  - name: A battle event is played before the cards are drawn, and adds to them
    rule: 4.1
    hands: {france: [lasalle-en-rioseco, minas-de-lacoste]}
    steps:
      - {do: france march rioseco, expect: {not-offered: france event minas-de-lacoste}}
      - do: [france event lasalle-en-rioseco, france go-on, spain go-on]
    expect: {counts: {france.hand: {battle: 8}}}

  - name: Every seat in the battle is asked
    rule: 4.1
    setup: {rioseco: [es-1, uk-brigade-1]}
    steps: [france march rioseco, france go-on, spain go-on]
    expect: {asked: britain, prompt: battle event}

  - name: There is no battle if all withdraw into their fortress
    rule: 4.1
    setup: {burgos: es-4}
    steps: [france march burgos, spain shelter es-4]
    expect: {not-log: Battle at, counts: {burgos: 4}, prompt: Activate}

  - name: A side draws its general's tactics plus half its strength, rounded up
    rule: 4.2
    steps:
      - &attack {do: [france march rioseco, france go-on, spain go-on]}
    expect: {counts: {france.hand: 6, spain.hand: 5}}

  - name: No side draws more than 15
    rule: 4.2
    setup: {rioseco: [es-1, es-2, es-3, es-4, es-5, es-6, es-7, es-8, es-9, es-10, es-11]}
    steps: [*attack]
    expect: {counts: {spain.hand: 15}}

  - name: A forest gives the defender 1
    rule: 4.2
    setup: {segovia: [fr-1, soult], cuellar: es-1}
    steps: [france march cuellar, france go-on, spain go-on]
    expect: {counts: {spain.hand: 3, france.hand: 5}}

  - name: A marsh gives the defender 1
    rule: 4.2
    setup: {sevilla: [fr-1, soult], lebrija: es-1}
    steps: [france march lebrija, france go-on, spain go-on]
    expect: {counts: {spain.hand: 3}}

  - name: A pass gives the defender 1
    rule: 4.2
    setup: {oviedo: [fr-1, soult], leon: es-1}
    steps: [france march leon, france go-on, spain go-on]
    expect: {counts: {spain.hand: 3}}

  - name: A mountain gives the defender 2
    rule: 4.2
    setup: {herrera: [fr-1, soult], reinosa: es-1}
    steps: [france march reinosa, france go-on, spain go-on]
    expect: {counts: {spain.hand: 4}}

  - name: A river gives the defender 2
    rule: 4.2
    setup: {zamora: [fr-1, soult], salamanca: es-1}
    steps: [france march salamanca, france go-on, spain go-on]
    expect: {counts: {spain.hand: 4}}

  - name: The terrain and the way in add up
    rule: 4.2
    setup: {aranda: [fr-1, soult], somosierra: es-1}
    steps: [france march somosierra, france go-on, spain go-on]
    expect: {counts: {spain.hand: 6}}

  - name: Every card goes back for the next battle
    rule: 4.2
    setup: {rioseco: es-brigade-1}
    deals: {france: [echelon, charge], spain: echelon}
    rolls: [6, 1]
    steps: [*attack, france lead echelon, spain answer echelon, france lead charge, spain give-way]
    expect: {counts: {battle.deck: 52, france.hand: 0}}

  - name: The attacker leads, and only the same kind or a reserve answers
    rule: 4.3
    deals: {france: echelon, spain: [echelon, reserve, charge]}
    steps:
      - *attack
      - france lead echelon
      - {do: spain answer charge, refused: §4.3}
    expect: {offered: [spain answer echelon, spain answer reserve]}

  - name: A reserve is led as any other kind
    rule: 4.3
    deals: {france: reserve, spain: [echelon, charge]}
    steps: [*attack, france lead reserve charge]
    expect: {offered: spain answer charge, not-offered: spain answer echelon}

  - name: A side that cannot answer loses
    rule: 4.3
    deals: {france: echelon, spain: {piece: skirmish, count: 5}}
    steps: [*attack, france lead echelon, spain give-way]
    expect: {log: France wins}

  - name: The side that answers takes the lead on a roll of at most its general's tactics
    rule: 4.3
    setup: {rioseco: [es-1, castanos]}
    deals: {france: [echelon, echelon], spain: [echelon, echelon]}
    rolls: [3, 2]
    steps:
      - do: [france march rioseco, spain stand, france go-on, spain go-on]
      - {do: [france lead echelon, spain answer echelon], times: 2}
    expect: {offered: spain lead}

  - name: Without a general it needs a 1
    rule: 4.3
    deals: {france: [echelon, echelon], spain: [echelon, echelon]}
    rolls: [2, 1]
    steps:
      - *attack
      - {do: [france lead echelon, spain answer echelon], times: 2}
    expect: {offered: spain lead}

  - name: Answering a flank takes the lead without a roll
    rule: 4.3
    deals: {france: [left-flank, right-flank], spain: [left-flank, right-flank]}
    rolls: []
    steps: [*attack, france lead left-flank, spain answer left-flank, spain lead right-flank, france answer right-flank]
    expect: {offered: france lead}

  - name: A side with the lead and no cards loses
    rule: 4.3
    setup: {rioseco: es-brigade-1}
    deals: {france: left-flank, spain: left-flank}
    steps: [*attack, france lead left-flank, spain answer left-flank]
    expect: {log: [Spain has the lead and no cards, France wins]}

  - name: The loser loses half a die, rounded up, and picks the steps; a division has two
    rule: 4.4
    deals: &unanswered {france: [echelon, charge, left-flank], spain: {piece: skirmish, count: 5}}
    rolls: [5]
    steps: [*attack, france lead echelon, spain give-way, spain lose es-1, spain lose es-1, spain lose es-3]
    expect:
      places: {rioseco: [fr-1, fr-2, soult, es-2, {piece: es-3, face: reduced}]}
      has: {spain-destroyed: es-1}
      prompt: Retreat

  - name: A brigade has one step
    rule: 4.4
    setup: {rioseco: [es-1, es-brigade-1]}
    deals: {france: echelon, spain: [skirmish, skirmish]}
    rolls: [2]
    steps: [*attack, france lead echelon, spain give-way, spain lose es-brigade-1]
    expect: {places: {spain-destroyed: es-brigade-1}, prompt: Retreat}

  - name: Being beaten by a charge costs one more
    rule: 4.4
    deals: *unanswered
    rolls: [1]
    steps: [*attack, france lead charge, spain give-way]
    expect: {prompt: 2 to go}

  - name: So does being beaten by a flank
    rule: 4.4
    deals: *unanswered
    rolls: [1]
    steps: [*attack, france lead left-flank, spain give-way]
    expect: {prompt: 2 to go}

  - name: Three exchanges cost each side a step
    rule: 4.4
    deals:
      france: {piece: echelon, count: 4}
      spain: [{piece: echelon, count: 3}, skirmish, skirmish]
    rolls: [6, 6, 6, 1]
    steps:
      - *attack
      - {do: [france lead echelon, spain answer echelon], times: 3}
      - do: [france lead echelon, spain give-way, france lose fr-2, spain lose es-1, spain lose es-1]
    expect: {places: {rioseco: [fr-1, {piece: fr-2, face: reduced}, soult, es-2, es-3]}, prompt: Retreat}

  - name: Two exchanges cost nothing
    rule: 4.4
    deals:
      france: {piece: echelon, count: 3}
      spain: [echelon, echelon, {piece: skirmish, count: 3}]
    rolls: [6, 6, 1]
    steps:
      - *attack
      - {do: [france lead echelon, spain answer echelon], times: 2}
      - do: [france lead echelon, spain give-way]
    expect: {asked: spain, prompt: 1 to go}

  - name: A beaten attacker goes back where it came from
    rule: 4.5
    deals: {france: [left-flank, {piece: skirmish, count: 5}], spain: [left-flank, echelon]}
    rolls: [1]
    steps: [*attack, france lead left-flank, spain answer left-flank, spain lead echelon, france give-way, france lose fr-1]
    expect:
      places: {palencia: [{piece: fr-1, face: reduced}, fr-2, soult], rioseco: [es-1, es-2, es-3]}
      variables: {control: {rioseco: spain}}

  - name: A beaten defender retreats to a space free of enemies, but not the way the attacker came
    rule: 4.5
    setup: {sahagun: fr-3}
    variables: {control: {valladolid: france}}
    deals: *unanswered
    rolls: [1]
    steps:
      - *attack
      - do: [france lead echelon, spain give-way, spain lose es-1]
        expect: {offered: spain retreat valladolid, not-offered: [spain retreat palencia, spain retreat sahagun]}
      - spain retreat benavente
    expect: {counts: {benavente: 3}, variables: {control: {rioseco: france}}}

  - name: It retreats only over a connection that it may use
    rule: 4.5
    setup: {herrera: [es-1, es-2], rioseco: []}
    deals: {france: echelon, spain: {piece: skirmish, count: 3}}
    rolls: [1]
    steps: [france march herrera, france go-on, spain go-on, france lead echelon, spain give-way, spain lose es-1]
    expect: {offered: spain retreat reinosa, not-offered: spain retreat liebana}

  - name: It may retreat into its fortress
    rule: 4.5
    setup: {burgos: es-1}
    deals: {france: echelon, spain: [skirmish, skirmish]}
    rolls: [1]
    steps:
      - do: [france march burgos, spain stand, france go-on, spain go-on, france lead echelon, spain give-way]
      - spain shelter es-1
    expect: {has: {burgos: [es-1, fr-1]}, variables: {inside: {es-1: true}, control: {burgos: spain}}}

  - name: With nowhere to go it is destroyed, and its general goes to the reserve
    rule: 4.5
    setup: {rioseco: [es-1, castanos], sahagun: fr-3, benavente: fr-4, valladolid: fr-5}
    deals: {france: echelon, spain: {piece: skirmish, count: 4}}
    rolls: [1]
    steps: [*attack, france lead echelon, spain give-way]
    expect: {has: {spain-destroyed: es-1}, places: {spain-reserve: castanos}}

  - name: A general who is overrun goes to the reserve
    rule: 4.5
    setup: {rioseco: castanos}
    steps: [france march rioseco]
    expect: {places: {spain-reserve: castanos}, not-log: Battle at, prompt: 3 left}

  - name: Four steps of enemy losses score a point
    rule: 4.5
    deals: *unanswered
    rolls: [6]
    steps:
      - *attack
      - do: [france lead charge, spain give-way, spain lose es-1, spain lose es-1, spain lose es-2, spain lose es-2]
      - spain retreat benavente
    expect: {tracks: {vp: {france: 4}}}

  - name: Steps that are lost for want of a way out count too
    rule: 4.5
    setup: {rioseco: [es-1, es-2], sahagun: fr-3, benavente: fr-4, valladolid: fr-5}
    deals: {france: echelon, spain: {piece: skirmish, count: 3}}
    rolls: [1]
    steps: [*attack, france lead echelon, spain give-way, spain lose es-1]
    expect: {tracks: {vp: {france: 5}}, counts: {spain-destroyed: 2}}     # one is for holding Valladolid

  - name: Three steps score nothing
    rule: 4.5
    deals: *unanswered
    rolls: [6]
    steps:
      - *attack
      - do: [france lead echelon, spain give-way, spain lose es-1, spain lose es-1, spain lose es-2]
      - spain retreat benavente
    expect: {tracks: {vp: {france: 3}}}
