common:
  rule: 3.6
  packs:                     # France has four points to spend, and supply does not count
    card-driven: {order: [france], rounds: 1, hand-size: 0, free-points: 4}
    supply: {penalty: 0}
  steps: [france operate-without-card, france activate fr-1]

examples:
  - name: A general intercepts on a roll of at most his tactics, and defends with one more card
    setup: {palencia: fr-1, benavente: [es-1, castanos]}
    rolls: [2]
    steps: [france march rioseco, spain intercept castanos, france go-on, spain go-on]
    expect:
      places: {rioseco: [fr-1, es-1, castanos]}
      counts: {spain.hand: 5, france.hand: 2}       # tactics 2, strength 2, and 1
      asked: france

  - name: On a higher roll he stays, and the enemy marches on
    setup: {palencia: fr-1, benavente: [es-1, castanos]}
    rolls: [3]
    steps: [france march rioseco, spain intercept castanos]
    expect: {places: {benavente: [es-1, castanos]}, offered: france march valladolid}

  - name: A march is stopped where it is intercepted
    setup: {herrera: fr-1, rioseco: [es-1, castanos]}
    rolls: [1]
    steps: [france march leon, spain intercept castanos]
    expect: {places: {sahagun: [fr-1, es-1, castanos]}, variables: {control: {sahagun: spain}}}

  - name: It takes a general with units to intercept
    setup: {palencia: fr-1, benavente: es-1, sahagun: castanos}
    steps: [france march rioseco]
    expect: {asked: france}

  - name: Spain is asked before Britain
    setup: {palencia: fr-1, benavente: [es-1, castanos], sahagun: [uk-1, wellington]}
    steps:
      - {do: france march rioseco, expect: {asked: spain}}
      - spain decline
    expect: {offered: britain intercept wellington}

  - name: Only one force may try
    setup: {palencia: fr-1, benavente: [es-1, castanos], sahagun: [uk-1, wellington]}
    rolls: [6]
    steps: [france march rioseco, spain intercept castanos]
    expect: {asked: france}

  - name: Nobody intercepts into a battle
    setup: {palencia: fr-1, rioseco: es-2, benavente: [es-1, castanos]}
    steps: [france march rioseco]
    expect: {asked: france, prompt: battle event}

  - name: Nobody intercepts into a siege
    setup: {leon: fr-1, astorga: fr-2, benavente: [es-1, castanos]}
    variables: {control: {astorga: spain}}
    steps: [france march astorga]
    expect: {asked: france, prompt: Activate}

  - name: A brigade outside a fortress is no siege, and prevents nothing
    setup: {leon: fr-1, astorga: fr-brigade-1, benavente: [es-1, castanos]}
    variables: {control: {astorga: spain}}
    steps: [france march astorga]
    expect: {offered: spain intercept castanos}

  - name: A river adds 1 to an interception
    setup: {benavente: fr-1, salamanca: [es-1, castanos]}
    rolls: [2]
    steps: [france march zamora, spain intercept castanos]
    expect: {places: {zamora: fr-1}}

  - name: A pass adds 1 to an interception
    setup: {sahagun: fr-1, oviedo: [es-1, castanos]}
    rolls: [2]
    steps: [france march leon, spain intercept castanos]
    expect: {places: {leon: fr-1}}

  - name: Rough ground adds 1 to an interception
    setup: {segovia: fr-1, el-escorial: es-2, salamanca: [es-1, castanos]}
    rolls: [2]
    steps: [france march avila, spain intercept castanos]
    expect: {places: {avila: fr-1}}

  - name: Nobody intercepts over a destroyed bridge
    setup: {benavente: fr-1, salamanca: [es-1, castanos]}
    variables: {destroyed: {zamora/salamanca: true}}
    steps: [france march zamora]
    expect: {asked: france}

  - name: A general evades on a roll of at most his tactics, and the attacker marches on
    setup: {palencia: fr-1, rioseco: [es-1, castanos]}
    rolls: [2]
    steps: [france march rioseco, spain evade benavente]
    expect:
      places: {rioseco: fr-1, benavente: [es-1, castanos]}
      variables: {control: {rioseco: france}}
      prompt: 3 left

  - name: Failing to evade costs a battle card
    setup: {palencia: fr-1, rioseco: [es-1, castanos]}
    rolls: [3]
    steps: [france march rioseco, spain evade benavente, france go-on, spain go-on]
    expect: {counts: {spain.hand: 3}}               # tactics 2, strength 2, less 1

  - name: He evades only to a friendly space free of enemies, and not to the attacker's
    setup: {palencia: fr-1, rioseco: [es-1, castanos], sahagun: fr-2}
    variables: {control: {valladolid: france}}
    steps: [france march rioseco]
    expect:
      offered: spain evade benavente
      not-offered: [spain evade palencia, spain evade sahagun, spain evade valladolid]

  - name: Nobody evades over a destroyed bridge
    setup: {benavente: fr-1, zamora: [es-1, castanos]}
    variables: {destroyed: {zamora/salamanca: true}}
    steps: [france march zamora]
    expect: {offered: spain evade valladolid, not-offered: spain evade salamanca}

  - name: It takes a general to evade
    setup: {palencia: fr-1, rioseco: es-1}
    steps: [france march rioseco]
    expect: {asked: france, prompt: battle event}

  - name: A river adds 1 to an evasion
    setup: {benavente: fr-1, zamora: [es-1, castanos]}
    rolls: [2]
    steps: [france march zamora, spain evade salamanca]
    expect: {has: {zamora: es-1}}

  - name: Rough ground takes 1 from an evasion
    setup: {herrera: fr-1, reinosa: [es-1, castanos]}
    rolls: [3]
    steps: [france march reinosa, spain evade espinosa]
    expect: {places: {espinosa: [es-1, castanos]}}
