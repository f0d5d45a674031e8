# Each of Britain's strategy cards, played as its event on the first turn that allows it.
# The map starts empty, with 3 VP for France, 20 for Spain and 3 for Britain.
# In the battles one division (2 cards) attacks three (5 cards, or 7 in mountains), and a general adds his tactics.
common:
  packs:
    card-driven: {order: [britain, france], hand-size: 0}
    supply: {penalty: 0}

examples:
  # Initial War
  - name: Landing at Mondego Bay
    hands: {britain: desembarco-en-el-mondego}
    steps: [britain event desembarco-en-el-mondego]
    expect:
      places: {figueira: [hill, dalrymple, uk-9, uk-brigade-5]}
      prompt: Redeploy a piece (4 left)
      tracks: {war-status: {britain: 2}}
      has: {events: desembarco-en-el-mondego}

  - name: Moore's army
    hands: {britain: ejercito-de-moore}
    tracks: {turn: 2}
    steps: [britain event ejercito-de-moore]
    expect:
      places: {lisboa: [moore, hope, uk-3, uk-4, uk-brigade-9]}
      tracks: {war-status: {britain: 1}}
      has: {events: ejercito-de-moore}

  - name: Baird at Corunna
    hands: {britain: baird-en-coruna}
    tracks: {turn: 2}
    steps: [britain event baird-en-coruna]
    expect: {places: {coruna: [baird, uk-5, uk-brigade-4, uk-depot-2]}, has: {events: baird-en-coruna}}

  - name: Convention of Cintra
    hands: {britain: convencion-de-sintra}
    setup: {lisboa: [fr-9, fr-11, junot], torres-vedras: [uk-1, dalrymple]}
    steps: [britain event convencion-de-sintra, france lose fr-9, france lose fr-9]
    expect: {places: {lisboa: {piece: fr-11, face: reduced}, torres-vedras: uk-1}, has: {events: convencion-de-sintra}}

  - name: Convention of Cintra, without Torres Vedras
    hands: {britain: convencion-de-sintra}
    setup: {lisboa: [fr-9, junot]}
    variables: {control: {torres-vedras: france}}
    steps: [{do: britain event convencion-de-sintra, refused: would do nothing}]
    expect: {places: {lisboa: [fr-9, junot]}, has: {britain.hand: convencion-de-sintra}}

  - name: Beresford's reforms
    hands: {britain: reformas-de-beresford}
    tracks: {turn: 4}
    steps: [britain event reformas-de-beresford]
    expect:
      places: {lisboa: [beresford, silveira, pt-2, pt-3, pt-brigade-4, pt-brigade-5]}
      tracks: {war-status: {britain: 1}}
      has: {events: reformas-de-beresford}

  - name: The Fifth Coalition
    hands: {britain: quinta-coalicion}
    tracks: {turn: 4}
    setup: {madrid: [napoleon, lannes]}
    steps: [britain event quinta-coalicion]
    expect:
      has: {france.supply: [napoleon, lannes], events: quinta-coalicion}
      tracks: {war-in-europe: 1, war-status: {britain: 2}}

  - name: Craufurd's march
    hands: {britain: marcha-de-craufurd}
    tracks: {turn: 4}
    steps: [britain event marcha-de-craufurd, {expect: {prompt: (1 left)}}, britain activate uk-8]
    expect: {places: {lisboa: [uk-8, uk-10, uk-pontoneers-1]}, prompt: (6 left), has: {events: marcha-de-craufurd}}

  - name: The Ordenança called out
    hands: {britain: llamada-a-la-ordenanza}
    steps: [britain event llamada-a-la-ordenanza, britain raise barroso]
    expect: {counts: {barroso: 1}, prompt: Guerrilla action (1 left), has: {britain.discards: llamada-a-la-ordenanza}}

  - name: The fleet at Corunna
    hands: {britain: transportes-de-la-armada}
    steps: [britain event transportes-de-la-armada]
    expect: {prompt: Redeploy a piece (5 left), has: {britain.discards: transportes-de-la-armada}}

  - name: Quarrel with Cuesta
    hands: {britain: rina-con-cuesta, spain: [dos-de-mayo, junta-central]}
    tracks: {turn: 4}
    setup: {lisboa: {piece: uk-depot-1, face: empty}}
    steps: [{expect: {tracks: {vp: {britain: 3}}}}, britain event rina-con-cuesta]
    expect:
      places: {lisboa: uk-depot-1}
      counts: {spain.hand: 1}
      tracks: {vp: {britain: 4}}
      has: {events: rina-con-cuesta}

  - name: The line at Vimeiro, defending
    hands: {britain: linea-de-vimeiro}
    setup: {montoro: [fr-1], bailen: [uk-1, uk-2, uk-3]}
    steps:
      - {do: [britain operate-without-card, britain done]}
      - {do: [france operate-without-card, france activate fr-1, france march bailen]}
      - france go-on
      - britain event linea-de-vimeiro
      - britain go-on
    expect: {counts: {france.hand: {battle: 2}, britain.hand: {battle: 7}}, has: {britain.discards: linea-de-vimeiro}}

  - name: Crossing the Douro, attacking
    hands: {britain: paso-del-duero}
    setup: {montoro: [uk-1], bailen: [fr-1, fr-2, fr-3]}
    steps:
      - {do: [britain operate-without-card, britain activate uk-1, britain march bailen]}
      - britain event paso-del-duero
      - britain go-on
      - france go-on
    expect: {counts: {britain.hand: {battle: 3}, france.hand: {battle: 3}}, has: {events: paso-del-duero}}

  # Total War
  - name: Lines of Torres Vedras
    hands: {britain: lineas-de-torres-vedras}
    setup: {santarem: [fr-1, fr-2, fr-3], coimbra: fr-4}
    steps: [britain event lineas-de-torres-vedras, {do: [france lose fr-1, france lose fr-2], times: 2}]
    expect:
      places: {lisboa: pt-depot-1, santarem: fr-3, coimbra: fr-4}
      tracks: {war-status: {britain: 2}}
      has: {events: lineas-de-torres-vedras}

  - name: Scorched earth
    hands: {britain: tierra-quemada}
    setup: {oporto: fr-1, evora: fr-2, zamora: fr-3}
    rolls: [3, 6]
    steps: [britain event tierra-quemada]
    expect:
      places: {oporto: {piece: fr-1, face: reduced}, evora: {piece: fr-2, face: reduced}, zamora: fr-3}
      has: {britain.discards: tierra-quemada}

  - name: Graham at Cádiz
    hands: {britain: graham-en-cadiz}
    steps: [britain event graham-en-cadiz]
    expect:
      places: {cadiz: [graham, uk-brigade-2, uk-brigade-8, uk-brigade-7]}
      tracks: {war-status: {britain: 1}}
      has: {events: graham-en-cadiz}

  - name: New divisions
    hands: {britain: nuevas-divisiones}
    steps: [britain event nuevas-divisiones]
    expect:
      places: {lisboa: [uk-6, uk-7, uk-brigade-10, uk-brigade-6, uk-depot-3]}
      tracks: {war-status: {britain: 1}}
      has: {events: nuevas-divisiones}

  - name: Trant at Coimbra
    hands: {britain: trant-en-coimbra}
    setup: {coimbra: fr-1, santarem: fr-2}
    steps: [britain event trant-en-coimbra]
    expect:
      places: {oporto: [pt-brigade-7, pt-brigade-8], coimbra: {piece: fr-1, face: reduced}, santarem: fr-2}
      has: {events: trant-en-coimbra}

  - name: Storming the breach
    hands: {britain: asalto-a-la-brecha}
    tracks: {turn: 12}
    setup: {badajoz: uk-1, lisboa: uk-2}
    variables: {control: {badajoz: france}}
    steps: [britain event asalto-a-la-brecha, britain besiege badajoz]
    expect:
      variables: {control: {badajoz: britain}}
      places: {badajoz: {piece: uk-1, face: reduced}}
      tracks: {war-status: {britain: 1}}
      has: {events: asalto-a-la-brecha}

  - name: Dickson's siege train
    hands: {britain: tren-de-dickson}
    setup: {burgos: es-1}
    variables: {control: {burgos: france}}
    steps: [britain event tren-de-dickson, britain besiege burgos]
    expect: {variables: {siege-markers: {burgos: 2}}, has: {britain.discards: tren-de-dickson}}

  - name: Trade with the Americas
    hands: {britain: comercio-con-america}
    steps: [{expect: {tracks: {vp: {britain: 3, spain: 20}}}}, britain event comercio-con-america]
    expect: {tracks: {vp: {britain: 4, spain: 19}, war-status: {britain: 1}}, has: {events: comercio-con-america}}

  - name: The Tsar's ukase
    hands: {britain: ucase-del-zar}
    tracks: {turn: 11}
    steps: [britain event ucase-del-zar]
    expect: {tracks: {war-in-europe: 1, war-status: {britain: 1}}, has: {events: ucase-del-zar}}

  - name: The Prince Regent
    hands: {britain: el-principe-regente}
    tracks: {turn: 11}
    steps: [britain event el-principe-regente]
    expect:
      places: {lisboa: [uk-brigade-3, uk-depot-4]}
      counts: {britain.hand: 2}
      has: {events: el-principe-regente}

  - name: The ridge of Buçaco, defending
    hands: {britain: cresta-de-bucaco}
    setup: {montoro: [fr-1], bailen: [uk-1, uk-2, uk-3]}
    steps:
      - {do: [britain operate-without-card, britain done]}
      - {do: [france operate-without-card, france activate fr-1, france march bailen]}
      - france go-on
      - britain event cresta-de-bucaco
      - britain go-on
    expect: {counts: {france.hand: {battle: 2}, britain.hand: {battle: 7}}, has: {events: cresta-de-bucaco}}

  - name: The ridge of Buçaco, defending in mountains
    hands: {britain: cresta-de-bucaco}
    setup: {santa-olalla: [fr-1], aracena: [uk-1, uk-2, uk-3]}
    steps:
      - {do: [britain operate-without-card, britain done]}
      - {do: [france operate-without-card, france activate fr-1, france march aracena]}
      - france go-on
      - britain event cresta-de-bucaco
      - britain go-on
    expect: {counts: {france.hand: {battle: 2}, britain.hand: {battle: 11}}, has: {events: cresta-de-bucaco}}

  - name: Surprise at Arroyomolinos, attacking
    hands: {britain: sorpresa-de-arroyomolinos}
    setup: {montoro: [uk-1], bailen: [fr-1, fr-2, fr-3]}
    steps:
      - {do: [britain operate-without-card, britain activate uk-1, britain march bailen]}
      - britain event sorpresa-de-arroyomolinos
      - britain go-on
      - france go-on
    expect:
      counts: {britain.hand: {battle: 3}, france.hand: {battle: 5}}
      has: {britain.discards: sorpresa-de-arroyomolinos}

  - name: Surprise at Arroyomolinos, attacking with Hill
    hands: {britain: [sorpresa-de-arroyomolinos, tierra-quemada]}
    setup: {montoro: [uk-1, hill], bailen: [fr-1, fr-2, fr-3]}
    steps:
      - {do: [britain operations tierra-quemada, britain activate hill, britain march bailen]}
      - britain event sorpresa-de-arroyomolinos
      - britain go-on
      - france go-on
    expect:
      counts: {britain.hand: {battle: 8}, france.hand: {battle: 5}}
      has: {britain.discards: sorpresa-de-arroyomolinos}

  # Final War
  - name: The Berezina
    hands: {britain: desastre-del-beresina, france: [cuerpo-de-ney, cuerpo-de-victor]}
    tracks: {turn: 19}
    steps: [britain event desastre-del-beresina]
    expect: {tracks: {war-in-europe: 1}, counts: {france.hand: 1}, has: {events: desastre-del-beresina}}

  - name: The Sixth Coalition
    hands: {britain: sexta-coalicion}
    tracks: {turn: 20}
    steps: [britain event sexta-coalicion]
    expect:
      tracks: {war-in-europe: 1, war-status: {britain: 1}}
      counts: {britain.hand: 1}
      has: {events: sexta-coalicion}

  - name: Leipzig
    hands: {britain: batalla-de-leipzig}
    tracks: {turn: 22, war-in-europe: 4}
    setup: {bayona: [ba-brigade-1, ba-brigade-2, rh-brigade-1, rh-brigade-2]}
    steps: [britain event batalla-de-leipzig]
    expect:
      places: {bayona: []}
      tracks: {war-in-europe: 6}
      log: This turn will be the last
      has: {events: batalla-de-leipzig}

  - name: Popham's squadron
    hands: {britain: escuadra-de-popham}
    setup: {bilbao: fr-1}
    variables: {control: {gijon: france, santander: france}}
    steps: [britain event escuadra-de-popham]
    expect:
      places: {santander: uk-depot-4}
      variables: {control: {gijon: britain, santander: britain, bilbao: france}}
      has: {events: escuadra-de-popham}

  - name: The Sicilian expedition
    hands: {britain: expedicion-de-sicilia}
    steps: [britain event expedicion-de-sicilia]
    expect: {places: {alicante: [murray, uk-9, uk-brigade-2, uk-brigade-3]}, has: {events: expedicion-de-sicilia}}

  - name: Wellington in supreme command
    hands: {britain: wellington-generalisimo}
    tracks: {turn: 18}
    setup: {lisboa: wellington}
    steps: [{expect: {tracks: {vp: {britain: 3}}}}, britain event wellington-generalisimo]
    expect: {counts: {spain.hand: 1}, tracks: {vp: {britain: 5}}, has: {events: wellington-generalisimo}}

  - name: Wellington in supreme command, with Wellington away
    hands: {britain: wellington-generalisimo}
    tracks: {turn: 18}
    setup: {britain-reserve: wellington}
    steps: [{expect: {tracks: {vp: {britain: 3}}}}, {do: britain event wellington-generalisimo, refused: would do nothing}]
    expect: {counts: {spain.hand: 0}, tracks: {vp: {britain: 3}}, has: {britain.hand: wellington-generalisimo}}

  - name: Farewell, Portugal!
    hands: {britain: adios-portugal}
    tracks: {turn: 20}
    setup: {almeida: uk-1}
    steps: [britain event adios-portugal, {expect: {prompt: (4 left)}}, britain activate uk-1]
    expect: {prompt: (7 left), has: {events: adios-portugal}}

  - name: Winter quarters
    hands: {britain: cuarteles-de-invierno}
    tracks: {turn: 19}
    setup: {almeida: [{piece: uk-1, face: reduced}, {piece: uk-2, face: reduced}, {piece: pt-1, face: reduced}]}
    steps: [britain event cuarteles-de-invierno, britain repair uk-1, britain repair pt-1]
    expect:
      places:
        lisboa: [hope, uk-brigade-6, pt-brigade-1, pt-brigade-3]
        almeida: [uk-1, {piece: uk-2, face: reduced}, pt-1]
      asked: france
      has: {events: cuarteles-de-invierno}

  - name: San Sebastián burns
    hands: {britain: incendio-de-san-sebastian}
    tracks: {turn: 20}
    setup: {san-sebastian: uk-1}
    variables: {control: {san-sebastian: france}}
    steps:
      - {expect: {tracks: {vp: {spain: 20}}}}
      - britain event incendio-de-san-sebastian
      - britain besiege san-sebastian
    expect:
      variables: {control: {san-sebastian: britain}}
      tracks: {vp: {spain: 21}}
      has: {events: incendio-de-san-sebastian}

  - name: The Chesapeake taken
    hands: {britain: captura-de-la-chesapeake}
    tracks: {turn: 21, war-of-1812: 3}
    steps: [britain event captura-de-la-chesapeake]
    expect:
      tracks: {war-of-1812: 2}
      variables: {replacement-points: {britain: [uk, uk]}}
      has: {events: captura-de-la-chesapeake}

  - name: The Arapiles, defending
    hands: {britain: los-arapiles}
    setup: {montoro: [fr-1], bailen: [uk-1, uk-2, uk-3]}
    steps:
      - {do: [britain operate-without-card, britain done]}
      - {do: [france operate-without-card, france activate fr-1, france march bailen]}
      - france go-on
      - britain event los-arapiles
      - britain go-on
    expect: {counts: {france.hand: {battle: 2}, britain.hand: {battle: 6}}, has: {events: los-arapiles}}

  - name: The Arapiles, attacking with Wellington
    hands: {britain: los-arapiles}
    setup: {montoro: [uk-1, wellington], bailen: [fr-1, fr-2, fr-3]}
    steps:
      - {do: [britain operate-without-card, britain activate wellington, britain march bailen]}
      - britain event los-arapiles
      - britain go-on
      - france go-on
    expect: {counts: {britain.hand: {battle: 10}, france.hand: {battle: 5}}, has: {events: los-arapiles}}

  - name: Charge at García Hernández, attacking
    hands: {britain: carga-de-garcihernandez}
    setup: {montoro: [uk-1], bailen: [fr-1, fr-2, fr-3]}
    steps:
      - {do: [britain operate-without-card, britain activate uk-1, britain march bailen]}
      - britain event carga-de-garcihernandez
      - britain go-on
      - france go-on
    expect:
      counts: {britain.hand: {battle: 4}, france.hand: {battle: 5}}
      has: {britain.discards: carga-de-garcihernandez}
