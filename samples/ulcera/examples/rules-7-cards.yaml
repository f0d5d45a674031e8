common:
  packs:                     # one play a turn, with only these cards
    card-driven: {order: [france], rounds: 1, hand-size: 0}
  hands:
    france: minas-de-lacoste           # 2 points; replacements for France, France and Italy
    spain: plata-de-america            # 3 points
    britain: linea-de-vimeiro          # 2 points
  setup:                     # the French hold the road from Bayona to Vitoria
    san-sebastian: fr-brigade-4
  variables: {control: {vergara: france, vitoria: france}}

examples:
  - name: A replacement point repairs a step or restocks a depot
    rule: 7.1
    setup: {vitoria: [{piece: fr-1, face: reduced}, {piece: fr-depot-1, face: empty}]}
    steps: [france replacements minas-de-lacoste, france repair fr-1, france restock fr-depot-1]
    expect: {places: {vitoria: [fr-1, fr-depot-1]}}

  - name: A rebuilt unit waits in the reserve, and a division costs 1 for each step
    rule: 7.1
    setup: {france-destroyed: fr-1}
    steps:
      - do: [france replacements minas-de-lacoste, france rebuild fr-1]
        expect: {places: {france-reserve: {piece: fr-1, face: reduced}}}
      - france repair fr-1
    expect: {places: {france-reserve: fr-1}}

  - name: A point serves only its own nation
    rule: 7.1
    setup: {france-destroyed: [it-1, it-2, pl-1, fr-1]}
    steps: [france replacements minas-de-lacoste, france rebuild it-1]
    expect: {offered: france rebuild fr-1, not-offered: [france rebuild it-2, france rebuild pl-1]}

  - name: Points that are not spent lapse with the turn
    rule: 7.1
    setup: {france-destroyed: fr-1}
    steps: [france replacements minas-de-lacoste, france done, france operate-without-card, france done]
    expect: {tracks: {turn: 3}, places: {france-destroyed: fr-1}}

  - name: Reinforcements that cannot arrive on the map wait in the reserve
    rule: 7.1
    hands: {france: cuerpo-de-victor}
    variables: {control: {bayona: britain}}
    steps: [france event cuerpo-de-victor]
    expect: {has: {france-reserve: [victor, fr-13]}}

  - name: An unsupplied unit cannot be repaired
    rule: 6.2
    setup: {leon: {piece: fr-1, face: reduced}}
    rolls: [1]
    steps:
      - france replacements minas-de-lacoste
      - {do: france repair fr-1, refused: §6.2}

  - name: An unsupplied unit cannot be redeployed
    rule: 6.2
    setup: {leon: fr-1, sahagun: fr-2}
    steps:
      - france redeployment minas-de-lacoste
      - {do: france redeploy fr-1, refused: §6.2}

  - name: A point moves a division any distance, but only along supplied friendly spaces
    rule: 7.2
    setup: {perpinan: fr-1}
    variables: {control: {madrid: france}}
    steps:
      - do: [france redeployment minas-de-lacoste, france redeploy fr-1]
        expect: {not-offered: [france send madrid, france send pancorbo]}
      - france send vitoria
    expect: {places: {vitoria: fr-1}, prompt: 1 left}

  - name: A point moves two brigades
    rule: 7.2
    setup: {dax: [fr-brigade-1, fr-brigade-2, fr-brigade-3]}
    steps:
      - france redeployment minas-de-lacoste
      - do: [france redeploy fr-brigade-1, france send vitoria, france redeploy fr-brigade-2, france send vergara]
        expect: {prompt: 1 left}
      - do: [france redeploy fr-brigade-3, france send vergara]
    expect: {prompt: (½ left)}

  - name: A general costs a point, and so does a depot
    rule: 7.2
    setup: {dax: [fr-depot-1, soult]}
    steps:
      - france redeployment minas-de-lacoste
      - do: [france redeploy soult, france send vitoria, france redeploy fr-depot-1, france send vitoria]
    expect: {places: {vitoria: [fr-depot-1, soult]}, tracks: {turn: 2}}

  - name: A piece goes from the reserve to any supplied friendly space
    rule: 7.2
    setup: {france-reserve: fr-1}
    variables: {control: {madrid: france}}
    steps:
      - do: [france redeployment minas-de-lacoste, france redeploy fr-1]
        expect: {not-offered: france send madrid}
      - france send vitoria
    expect: {places: {vitoria: fr-1}}

  - name: No redeployment crosses a destroyed bridge
    rule: 3.4
    setup: {dax: fr-1}
    variables: {control: {pancorbo: france}, destroyed: {vitoria/pancorbo: true}}
    steps: [france redeployment minas-de-lacoste, france redeploy fr-1]
    expect: {offered: france send vitoria, not-offered: france send pancorbo}

  - name: The allies go by sea between friendly ports that are not besieged
    rule: 7.2
    packs: &britain {card-driven: {order: [britain]}}
    setup: {coruna: uk-1, cadiz: fr-1}
    variables: {control: {santiago: france, lugo: france, ferrol: france, cadiz: spain}}
    steps:
      - do: [britain redeployment linea-de-vimeiro, britain redeploy uk-1]
        expect: {not-offered: [britain sail cadiz, britain sail ferrol, britain sail madrid]}
      - britain sail lisboa
    expect: {places: {lisboa: uk-1}}

  - name: The French do not
    rule: 7.2
    setup: {bayona: fr-1}
    variables: {control: {barcelona: france}}
    steps: [france redeployment minas-de-lacoste, france redeploy fr-1]
    expect: {not-offered: france sail}

  - name: An ally acts next to an area of its own that holds a unit
    rule: 7.3
    packs: &spain {card-driven: {order: [spain]}}
    setup: {liebana: es-guerrilla-1, barroso: pt-ordenanza-1}
    variables: {control: {leon: france, sahagun: france, avila: france, braga: france}}
    steps: [spain guerrilla plata-de-america]
    expect:
      offered: [spain harass leon, spain harass llanes]
      not-offered: [spain harass sahagun, spain harass avila, spain harass braga]

  - name: A mark cuts the supply through its space until the turn ends
    rule: 6.1
    packs: *spain
    setup: {roncal: es-guerrilla-1, olite: fr-1, tudela: fr-2}
    variables: {control: {pamplona: france}}
    rolls: [1, 1]
    steps:
      - do: [spain guerrilla plata-de-america, spain harass pamplona, spain done]
        expect: {log: [Attrition for France at Olite, Attrition for France at Tudela]}
      - do: [spain operate-without-card, spain done]
    expect: {tracks: {turn: 3}, variables: {harassed: {pamplona: none}}}

  - name: A raid takes a French step on a 5, and not on a 4
    rule: 7.3
    packs: *spain
    setup: {liebana: es-guerrilla-1, leon: fr-1}
    rolls: [4, 5]
    steps:
      - do: [spain guerrilla plata-de-america, spain raid leon]
        expect: {places: {leon: fr-1}}
      - spain raid leon
    expect: {places: {leon: {piece: fr-1, face: reduced}}, prompt: 1 left}

  - name: Guerrillas take a space with no French unit and no fortress
    rule: 7.3
    packs: *spain
    setup: {la-demanda: es-guerrilla-1, soria: fr-1}
    variables: {control: {aranda: france, burgos: france}}
    steps:
      - do: spain guerrilla plata-de-america
        expect: {not-offered: [spain seize soria, spain seize burgos]}
      - spain seize aranda
    expect: {variables: {control: {aranda: spain}}, prompt: 2 left}

  - name: Two points raise a brigade in an area, and one does not
    rule: 7.3
    packs: *spain
    steps: [spain guerrilla plata-de-america, spain raise gredos]
    expect: {counts: {gredos: 1}, prompt: 1 left, not-offered: spain raise}

  - name: Britain raises the Portuguese, in Portugal
    rule: 7.3
    packs: *britain
    steps:
      - do: britain guerrilla linea-de-vimeiro
        expect: {not-offered: britain raise gredos}
      - britain raise barroso
    expect: {counts: {barroso: {portugal: 1}}}

  - name: A French point removes a mark
    rule: 7.3
    packs: {card-driven: {order: [spain, france]}}
    setup: {roncal: es-guerrilla-1, olite: fr-1}
    variables: {control: {pamplona: france}}
    rolls: []
    steps:
      - do: [spain guerrilla plata-de-america, spain harass pamplona, spain done]
      - do: [france guerrilla minas-de-lacoste, france clear pamplona, france done]
    expect: {not-log: Attrition, tracks: {turn: 2}}

  - name: Or sweeps an area beside a French force, taking a step on a 5
    rule: 7.3
    setup: {roncal: es-guerrilla-1, pamplona: fr-1, gredos: es-guerrilla-2}
    rolls: [4, 5]
    steps:
      - do: [france guerrilla minas-de-lacoste, france sweep roncal]
        expect: {places: {roncal: es-guerrilla-1}, not-offered: france sweep gredos}
      - france sweep roncal
    expect: {places: {spain-destroyed: es-guerrilla-1}}

  - name: Units in an area are supplied, but cannot be redeployed along its paths
    rule: 7.2
    packs: *spain
    setup: {liebana: es-guerrilla-1, leon: es-1}
    steps:
      - do: spain redeployment plata-de-america
        expect: {not-offered: spain redeploy es-guerrilla-1}
      - spain redeploy es-1
    expect: {not-offered: spain send gredos}
