# Each of France's strategy cards, played as its event on the first turn that allows it.
# The map starts empty, with 3 VP for France, 20 for Spain and 3 for Britain.
# In the battles one division (2 cards) attacks three (5 cards, or 7 in mountains), and a general adds his tactics.
common:
  packs:
    card-driven: {order: [france, spain], hand-size: 0}
    supply: {penalty: 0}

examples:
  # Initial War
  - name: Napoleon in Spain
    hands: {france: napoleon-en-espana}
    tracks: {turn: 2}
    steps: [france event napoleon-en-espana]
    expect:
      places: {bayona: [napoleon, lannes, fr-21, fr-31]}
      prompt: (2 left)
      offered: france activate napoleon
      tracks: {war-status: {france: 2}}
      has: {events: napoleon-en-espana}

  - name: I Corps
    hands: {france: cuerpo-de-victor}
    steps: [france event cuerpo-de-victor]
    expect: {places: {bayona: [victor, fr-13, fr-14, fr-15]}, has: {events: cuerpo-de-victor}}

  - name: VI Corps
    hands: {france: cuerpo-de-ney}
    tracks: {turn: 2}
    steps: [france event cuerpo-de-ney]
    expect: {places: {bayona: [ney, fr-16, fr-17, fr-brigade-13]}, has: {events: cuerpo-de-ney}}

  - name: Soult takes command
    hands: {france: cuerpo-de-soult}
    tracks: {turn: 2}
    steps: [france event cuerpo-de-soult]
    expect:
      places: {bayona: [soult, fr-18, fr-23, fr-brigade-14]}
      tracks: {war-status: {france: 1}}
      has: {events: cuerpo-de-soult}

  - name: V Corps
    hands: {france: cuerpo-de-mortier}
    tracks: {turn: 3}
    steps: [france event cuerpo-de-mortier]
    expect: {places: {bayona: [mortier, suchet, fr-19, fr-20]}, has: {events: cuerpo-de-mortier}}

  - name: Relief of Barcelona
    hands: {france: socorro-de-barcelona}
    steps: [france event socorro-de-barcelona]
    expect:
      places: {perpinan: [saint-cyr, reille, fr-24, it-2, na-1, it-brigade-1]}
      has: {events: socorro-de-barcelona}

  - name: Germans and Poles
    hands: {france: alemanes-y-polacos}
    tracks: {turn: 2}
    steps: [france event alemanes-y-polacos]
    expect: {places: {bayona: [rh-1, rh-2, pl-1, rh-brigade-1, rh-brigade-2]}, has: {events: alemanes-y-polacos}}

  - name: The Bayonne Statute
    hands: {france: estatuto-de-bayona}
    variables: {control: {madrid: france}}
    steps: [france event estatuto-de-bayona]
    expect:
      places: {madrid: [af-1, af-brigade-1, af-brigade-2]}
      tracks: {war-status: {france: 2}}
      has: {events: estatuto-de-bayona}

  - name: Sack of Córdoba
    hands: {france: saqueo-de-cordoba}
    setup: {bayona: [fr-1, {piece: fr-depot-1, face: empty}]}
    steps: [france event saqueo-de-cordoba]
    expect:
      places: {bayona: [fr-1, fr-depot-1]}
      tracks: {war-status: {spain: 1, france: 1}}
      has: {events: saqueo-de-cordoba}

  - name: Saragossa capitulates
    hands: {france: capitulacion-de-zaragoza}
    tracks: {turn: 3}
    setup: {zaragoza: fr-1, lerida: fr-2}
    variables: {control: {zaragoza: spain, lerida: spain}}
    steps:
      - france event capitulacion-de-zaragoza
      - {expect: {not-offered: france besiege lerida}}
      - france besiege zaragoza
    expect:
      variables: {control: {zaragoza: france}}
      tracks: {war-status: {france: 1}}
      has: {events: capitulacion-de-zaragoza}

  - name: Lacoste's mines
    hands: {france: minas-de-lacoste}
    setup: {lerida: fr-1}
    variables: {control: {lerida: spain}}
    steps: [france event minas-de-lacoste, france besiege lerida]
    expect: {variables: {siege-markers: {lerida: 2}}, has: {france.discards: minas-de-lacoste}}

  - name: Crossing the Guadarrama
    hands: {france: paso-del-guadarrama}
    setup: {madrid: fr-1}
    steps: [france event paso-del-guadarrama, {expect: {prompt: (2 left)}}, france activate fr-1]
    expect: {prompt: (6 left), has: {france.discards: paso-del-guadarrama}}

  - name: The pursuit of Moore
    hands: {france: persecucion-de-moore}
    tracks: {turn: 3}
    setup: {lugo: uk-1, leon: uk-3, lisboa: uk-2}
    steps: [france event persecucion-de-moore, britain lose uk-1, britain lose uk-3]
    expect:
      places: {lugo: {piece: uk-1, face: reduced}, leon: {piece: uk-3, face: reduced}, lisboa: uk-2}
      has: {events: persecucion-de-moore}

  - name: Wagram
    hands: {france: victoria-de-wagram}
    tracks: {turn: 5, war-in-europe: 1}
    steps: [france event victoria-de-wagram]
    expect:
      tracks: {war-in-europe: 0, war-status: {france: 1}}
      counts: {france.hand: 2}
      has: {events: victoria-de-wagram}

  - name: Merle at Santander
    hands: {france: merle-en-santander}
    setup: {santona: es-1}
    steps: [france event merle-en-santander]
    expect:
      variables: {control: {bilbao: france, santona: spain, santander: france}}
      has: {events: merle-en-santander}

  - name: Charge at Somosierra, attacking
    hands: {france: carga-de-somosierra}
    setup: {montoro: [fr-1], bailen: [es-1, es-2, es-3]}
    steps:
      - {do: [france operate-without-card, france activate fr-1, france march bailen]}
      - france event carga-de-somosierra
      - france go-on
      - spain go-on
    expect: {counts: {france.hand: {battle: 3}, spain.hand: {battle: 5}}, has: {events: carga-de-somosierra}}

  - name: Charge at Somosierra, attacking in mountains
    hands: {france: carga-de-somosierra}
    setup: {santa-olalla: [fr-1], aracena: [es-1, es-2, es-3]}
    steps:
      - {do: [france operate-without-card, france activate fr-1, france march aracena]}
      - france event carga-de-somosierra
      - france go-on
      - spain go-on
    expect: {counts: {france.hand: {battle: 6}, spain.hand: {battle: 7}}, has: {events: carga-de-somosierra}}

  - name: Charge at Somosierra, defending in mountains
    hands: {france: carga-de-somosierra}
    setup: {santa-olalla: [es-1], aracena: [fr-1, fr-2, fr-3]}
    steps:
      - {do: [france operate-without-card, france done]}
      - {do: [spain operate-without-card, spain activate es-1, spain march aracena]}
      - spain go-on
      - france event carga-de-somosierra
      - france go-on
    expect: {counts: {spain.hand: {battle: 2}, france.hand: {battle: 7}}, has: {events: carga-de-somosierra}}

  - name: Lasalle at Rioseco, attacking
    hands: {france: lasalle-en-rioseco}
    setup: {montoro: [fr-1], bailen: [es-1, es-2, es-3]}
    steps:
      - {do: [france operate-without-card, france activate fr-1, france march bailen]}
      - france event lasalle-en-rioseco
      - france go-on
      - spain go-on
    expect: {counts: {france.hand: {battle: 4}, spain.hand: {battle: 5}}, has: {france.discards: lasalle-en-rioseco}}

  - name: Lasalle at Rioseco, attacking in mountains
    hands: {france: lasalle-en-rioseco}
    setup: {santa-olalla: [fr-1], aracena: [es-1, es-2, es-3]}
    steps:
      - {do: [france operate-without-card, france activate fr-1, france march aracena]}
      - france event lasalle-en-rioseco
      - france go-on
      - spain go-on
    expect: {counts: {france.hand: {battle: 2}, spain.hand: {battle: 7}}, has: {france.discards: lasalle-en-rioseco}}

  - name: Rout at Ocaña, attacking
    hands: {france: desbandada-de-ocana}
    setup: {montoro: [fr-1], bailen: [es-1, es-2, es-3]}
    steps:
      - {do: [france operate-without-card, france activate fr-1, france march bailen]}
      - france event desbandada-de-ocana
      - france go-on
      - spain go-on
    expect: {counts: {france.hand: {battle: 2}, spain.hand: {battle: 3}}, has: {events: desbandada-de-ocana}}

  # Total War
  - name: Masséna takes command
    hands: {france: massena-toma-el-mando}
    variables: {control: {valladolid: france}}
    steps: [france event massena-toma-el-mando]
    expect:
      places: {valladolid: [massena, fr-28, fr-32, fr-pontoneers-2]}
      prompt: (3 left)
      offered: france activate massena
      tracks: {war-status: {france: 2}}
      has: {events: massena-toma-el-mando}

  - name: Marmont replaces Masséna
    hands: {france: relevo-de-marmont}
    tracks: {turn: 12}
    setup: {bayona: [massena, junot]}
    variables: {control: {salamanca: france}}
    steps: [france event relevo-de-marmont]
    expect:
      places: {salamanca: [marmont, clauzel, fr-27]}
      has: {france.supply: [massena, junot], events: relevo-de-marmont}

  - name: IX Corps
    hands: {france: cuerpo-de-drouet}
    setup: {madrid: fr-2, france-destroyed: {piece: fr-7, face: reduced}}
    steps: [france event cuerpo-de-drouet]
    expect:
      places: {bayona: [fr-7, fr-9, fr-12], madrid: fr-2}
      tracks: {war-status: {france: 1}}
      has: {events: cuerpo-de-drouet}

  - name: The Army of Aragon
    hands: {france: ejercito-de-aragon}
    variables: {control: {zaragoza: france}}
    steps: [france event ejercito-de-aragon]
    expect:
      places: {zaragoza: [fr-25, fr-26, it-3, it-brigade-2]}
      tracks: {war-status: {france: 1}}
      has: {events: ejercito-de-aragon}

  - name: Military governments
    hands: {france: gobiernos-militares}
    steps: [france event gobiernos-militares]
    expect:
      places: {france-reserve: [fr-brigade-7, fr-brigade-8, fr-brigade-9, fr-brigade-10, fr-depot-5]}
      prompt: Redeploy a piece (2 left)
      tracks: {war-status: {france: 1}}
      has: {events: gobiernos-militares}

  - name: Macdonald in Catalonia
    hands: {france: macdonald-en-cataluna}
    steps: [france event macdonald-en-cataluna]
    expect:
      places:
        perpinan: [macdonald, rh-brigade-3, ba-brigade-1, ba-brigade-2, na-brigade-1, na-brigade-2, pr-brigade-1]
      has: {events: macdonald-en-cataluna}

  - name: Bessières returns
    hands: {france: vuelve-bessieres}
    tracks: {turn: 11}
    variables: {control: {burgos: france}}
    steps: [france event vuelve-bessieres]
    expect:
      places: {burgos: [bessieres, fr-30, fr-brigade-13, fr-brigade-14, pl-brigade-2]}
      has: {events: vuelve-bessieres}

  - name: Invasion of Andalusia
    hands: {france: invasion-de-andalucia}
    setup: {madrid: fr-1}
    steps: [france event invasion-de-andalucia, {expect: {prompt: (4 left)}}, france activate fr-1]
    expect: {prompt: (6 left), tracks: {war-status: {france: 2}}, has: {events: invasion-de-andalucia}}

  - name: The magazine at Almeida
    hands: {france: polvorin-de-almeida}
    setup: {almeida: fr-1, elvas: fr-2}
    variables: {control: {almeida: britain, elvas: britain}}
    steps: [france event polvorin-de-almeida, {expect: {not-offered: france besiege elvas}}, france besiege almeida]
    expect: {variables: {control: {almeida: france}}, has: {events: polvorin-de-almeida}}

  - name: Imaz capitulates, on a 3
    hands: {france: imaz-capitula}
    setup: {badajoz: fr-1}
    variables: {control: {badajoz: spain}}
    rolls: 3
    steps: [france event imaz-capitula, france besiege badajoz]
    expect: {variables: {control: {badajoz: france}}, counts: {france.hand: 0}, has: {events: imaz-capitula}}

  - name: Imaz capitulates, on a 2
    hands: {france: imaz-capitula}
    setup: {badajoz: fr-1}
    variables: {control: {badajoz: spain}}
    rolls: 2
    steps: [france event imaz-capitula]
    expect: {variables: {control: {badajoz: spain}}, counts: {france.hand: 1}, has: {events: imaz-capitula}}

  - name: Valée's guns
    hands: {france: canones-de-valee}
    setup: {lerida: fr-1}
    variables: {control: {lerida: spain}}
    steps: [france event canones-de-valee, france besiege lerida]
    expect:
      variables: {siege-markers: {lerida: 1}}
      prompt: Activate a general or a unit (2 left)
      has: {france.discards: canones-de-valee}

  - name: Buquet's gendarmes
    hands: {france: gendarmes-de-buquet}
    steps: [france event gendarmes-de-buquet]
    expect: {prompt: Counter-guerrilla action (4 left), has: {france.discards: gendarmes-de-buquet}}

  - name: Young Mina is captured
    hands: {france: captura-de-mina, spain: [dos-de-mayo, junta-central]}
    setup: {roncal: es-1, busa: es-guerrilla-1}
    steps: [france event captura-de-mina]
    expect: {places: {roncal: {piece: es-1, face: reduced}}, counts: {spain.hand: 1}, has: {events: captura-de-mina}}

  - name: King Joseph's progress
    hands: {france: viaje-del-rey-jose}
    variables: {control: {sevilla: france, granada: france}}
    steps: [{expect: {tracks: {vp: {france: 5}}}}, france event viaje-del-rey-jose]
    expect:
      places: {france-reserve: af-brigade-3}
      tracks: {vp: {france: 7}, war-status: {france: 1}}
      has: {events: viaje-del-rey-jose}

  - name: King Joseph's progress, without Granada
    hands: {france: viaje-del-rey-jose}
    variables: {control: {sevilla: france}}
    steps: [{expect: {tracks: {vp: {france: 4}}}}, france event viaje-del-rey-jose]
    expect:
      places: {france-reserve: af-brigade-3}
      tracks: {vp: {france: 4}, war-status: {france: 1}}
      has: {events: viaje-del-rey-jose}

  - name: The Little Belt affair
    hands: {france: incidente-del-little-belt}
    tracks: {turn: 12}
    steps: [france event incidente-del-little-belt]
    expect: {tracks: {war-of-1812: 1, war-status: {france: 1}}, has: {events: incidente-del-little-belt}}

  - name: Lancers at Albuera, attacking
    hands: {france: lanceros-en-la-albuera}
    setup: {montoro: [fr-1], bailen: [es-1, es-2, es-3]}
    steps:
      - {do: [france operate-without-card, france activate fr-1, france march bailen]}
      - france event lanceros-en-la-albuera
      - france go-on
      - spain go-on
    expect: {counts: {france.hand: {battle: 4}, spain.hand: {battle: 4}}, has: {events: lanceros-en-la-albuera}}

  - name: Surprise on the Gévora, attacking
    hands: {france: sorpresa-del-gevora}
    setup: {montoro: [fr-1], bailen: [es-1, es-2, es-3]}
    steps:
      - {do: [france operate-without-card, france activate fr-1, france march bailen]}
      - france event sorpresa-del-gevora
      - france go-on
      - spain go-on
    expect: {counts: {france.hand: {battle: 5}, spain.hand: {battle: 5}}, has: {events: sorpresa-del-gevora}}

  - name: Rearguard at Redinha, defending with Soult
    hands: {france: retaguardia-en-redinha}
    setup: {montoro: [es-1], bailen: [fr-1, fr-2, fr-3, soult]}
    deals: {spain: skirmish, france: skirmish}
    rolls: 4
    steps:
      - {do: [france operate-without-card, france done]}
      - {do: [spain operate-without-card, spain activate es-1, spain march bailen]}
      - spain go-on
      - france event retaguardia-en-redinha
      - france go-on
      - {expect: {counts: {spain.hand: {battle: 2}, france.hand: {battle: 9}}}}
      - spain lead skirmish
      - france answer skirmish
    expect: {log: France takes the lead, has: {france.discards: retaguardia-en-redinha}}

  - name: Rearguard at Redinha, defending with Ney
    hands: {france: retaguardia-en-redinha}
    setup: {montoro: [es-1], bailen: [fr-1, fr-2, fr-3, ney]}
    deals: {spain: skirmish, france: skirmish}
    rolls: 5
    steps:
      - {do: [france operate-without-card, france done]}
      - {do: [spain operate-without-card, spain activate es-1, spain march bailen]}
      - spain go-on
      - france event retaguardia-en-redinha
      - france go-on
      - {expect: {counts: {spain.hand: {battle: 2}, france.hand: {battle: 10}}}}
      - spain lead skirmish
      - france answer skirmish
    expect: {log: France takes the lead, has: {france.discards: retaguardia-en-redinha}}

  # Final War
  - name: Madison declares war
    hands: {france: guerra-de-madison}
    tracks: {turn: 17}
    steps: [france event guerra-de-madison]
    expect: {tracks: {war-of-1812: 2}, has: {events: guerra-de-madison}}

  - name: American privateers
    hands: {france: corsarios-americanos}
    tracks: {turn: 17, war-of-1812: 2}
    setup: {lisboa: uk-depot-1}
    steps: [france event corsarios-americanos]
    expect:
      tracks: {war-of-1812: 3}
      places: {lisboa: {piece: uk-depot-1, face: empty}}
      has: {events: corsarios-americanos}

  - name: Crossing the Niemen
    hands: {france: paso-del-niemen}
    setup: {bayona: [fr-1, fr-brigade-1, pl-1, pl-2, pl-brigade-1, pl-brigade-2]}
    steps: [{expect: {tracks: {vp: {france: 3}}}}, france event paso-del-niemen, france send-to-europe fr-1]
    expect:
      places: {bayona: [], europe: fr-1}
      tracks: {war-in-europe: 1, vp: {france: 6}, war-status: {france: 1}}
      has: {events: paso-del-niemen}

  - name: Lützen and Bautzen
    hands: {france: lutzen-y-bautzen}
    tracks: {turn: 20, war-in-europe: 3}
    steps: [{expect: {tracks: {vp: {france: 3}}}}, france event lutzen-y-bautzen]
    expect: {tracks: {war-in-europe: 2, vp: {france: 4}}, has: {events: lutzen-y-bautzen}}

  - name: Jourdan's memorandum
    hands: {france: memoria-de-jourdan}
    variables: {control: {madrid: france}}
    steps: [france event memoria-de-jourdan]
    expect: {places: {madrid: jourdan}, counts: {france.hand: 2}, has: {events: memoria-de-jourdan}}

  - name: The Bayonne reserve
    hands: {france: reserva-de-bayona}
    steps: [france event reserva-de-bayona]
    expect: {places: {bayona: [fr-7, fr-12, fr-30, fr-brigade-14, fr-brigade-2]}, has: {events: reserva-de-bayona}}

  - name: Soult made lieutenant
    hands: {france: soult-lugarteniente}
    tracks: {turn: 21}
    setup:
      bayona: [joseph, jourdan, {piece: fr-1, face: reduced}, {piece: fr-2, face: reduced}]
      dax: [{piece: fr-3, face: reduced}, {piece: fr-4, face: reduced}, {piece: fr-5, face: reduced}]
    steps:
      - france event soult-lugarteniente
      - {do: [france repair fr-1, france repair fr-2, france repair fr-3, france repair fr-4]}
    expect:
      places: {bayona: [fr-1, fr-2], dax: [fr-3, fr-4, {piece: fr-5, face: reduced}]}
      prompt: Activate a general or a unit (2 left)
      has: {events: soult-lugarteniente}

  - name: The Marie-Louises
    hands: {france: los-maria-luisa}
    tracks: {turn: 22}
    steps: [france event los-maria-luisa]
    expect:
      variables: {replacement-points: {france: [france, france, france, france, france, france, france]}}
      has: {events: los-maria-luisa}

  - name: Andalusia evacuated
    hands: {france: evacuacion-de-andalucia}
    steps: [france event evacuacion-de-andalucia]
    expect: {prompt: Redeploy a piece (7 left), has: {events: evacuacion-de-andalucia}}

  - name: Dubreton holds out
    hands: {france: dubreton-resiste}
    setup: {burgos: uk-1}
    variables: {control: {burgos: france}, siege-markers: {burgos: 2}}
    steps: [france event dubreton-resiste, france relieve burgos]
    expect:
      variables: {siege-markers: {burgos: 0}}
      places: {burgos: {piece: uk-1, face: reduced}}
      has: {france.discards: dubreton-resiste}

  - name: Retreat from Burgos
    hands: {france: retirada-de-burgos}
    tracks: {turn: 18}
    setup: {zamora: [uk-1, uk-2, pt-1], lisboa: [uk-3, uk-4]}
    rolls: 3
    steps: [france event retirada-de-burgos, britain lose uk-1]
    expect:
      places: {zamora: [{piece: uk-1, face: reduced}, uk-2, pt-1], lisboa: [uk-3, uk-4]}
      has: {events: retirada-de-burgos}

  - name: Treaty of Valençay
    hands: {france: tratado-de-valencay, spain: [dos-de-mayo, junta-central, corso-terrestre]}
    tracks: {turn: 23}
    steps: [{expect: {tracks: {vp: {spain: 20}}}}, france event tratado-de-valencay]
    expect: {counts: {spain.hand: 1}, tracks: {vp: {spain: 19}}, has: {events: tratado-de-valencay}}

  - name: Sweep of the Roncal
    hands: {france: batida-del-roncal}
    setup: {roncal: es-1, busa: es-guerrilla-1}
    steps: [france event batida-del-roncal]
    expect:
      places: {roncal: {piece: es-1, face: reduced}}
      prompt: Counter-guerrilla action (2 left)
      has: {france.discards: batida-del-roncal}

  - name: Storming of Castro Urdiales
    hands: {france: asalto-de-castro-urdiales}
    setup: {gijon: es-1}
    steps: [france event asalto-de-castro-urdiales]
    expect:
      variables: {control: {gijon: spain, santander: france, bilbao: france, san-sebastian: france}}
      has: {events: asalto-de-castro-urdiales}

  - name: Catalonia annexed
    hands: {france: anexion-de-cataluna}
    variables: {control: {barcelona: france}}
    steps: [{expect: {tracks: {vp: {france: 4}}}}, france event anexion-de-cataluna]
    expect:
      places: {perpinan: [it-2, rh-brigade-3, ba-brigade-1, ba-brigade-2, na-brigade-2]}
      tracks: {vp: {france: 5}, war-status: {france: 1}}
      has: {events: anexion-de-cataluna}

  - name: Dragoons at Castalla, attacking
    hands: {france: dragones-en-castalla}
    setup: {montoro: [fr-1], bailen: [es-1, es-2, es-3]}
    steps:
      - {do: [france operate-without-card, france activate fr-1, france march bailen]}
      - france event dragones-en-castalla
      - france go-on
      - spain go-on
    expect: {counts: {france.hand: {battle: 2}, spain.hand: {battle: 2}}, has: {events: dragones-en-castalla}}

  - name: Maya and Roncesvalles, attacking in mountains
    hands: {france: maya-y-roncesvalles}
    setup: {santa-olalla: [fr-1], aracena: [es-1, es-2, es-3]}
    steps:
      - {do: [france operate-without-card, france activate fr-1, france march aracena]}
      - france event maya-y-roncesvalles
      - france go-on
      - spain go-on
    expect: {counts: {france.hand: {battle: 4}, spain.hand: {battle: 7}}, has: {france.discards: maya-y-roncesvalles}}

  - name: Clauzel's counter-attack, defending
    hands: {france: contraataque-de-clauzel}
    setup: {montoro: [es-1], bailen: [fr-1, fr-2, fr-3]}
    deals: {spain: skirmish, france: skirmish}
    rolls: 2
    steps:
      - {do: [france operate-without-card, france done]}
      - {do: [spain operate-without-card, spain activate es-1, spain march bailen]}
      - spain go-on
      - france event contraataque-de-clauzel
      - france go-on
      - {expect: {counts: {spain.hand: {battle: 2}, france.hand: {battle: 7}}}}
      - spain lead skirmish
      - france answer skirmish
    expect: {log: France takes the lead, has: {events: contraataque-de-clauzel}}

  # The date on a card
  - name: An event cannot be played before its date, but the card's points can
    hands: {france: victoria-de-wagram}
    tracks: {turn: 4}
    steps: [{do: france event victoria-de-wagram, refused: too early}]
    expect: {offered: france operations victoria-de-wagram}
