# Each of Spain's strategy cards, played as its event on the first turn that allows it.
# The map starts empty, with 3 VP for France, 20 for Spain and 3 for Britain.
# In the battles one division (2 cards) attacks three (5 cards, or 7 in mountains), and a general adds his tactics.
common:
  packs:
    card-driven: {order: [spain, france], hand-size: 0}
    supply: {penalty: 0}

examples:
  # Initial War
  - name: The Second of May
    hands: {spain: dos-de-mayo}
    setup: {madrid: fr-1, burgos: fr-2}
    steps: [spain event dos-de-mayo, spain raise gredos, spain raise roncal]
    expect:
      places: {madrid: {piece: fr-1, face: reduced}, burgos: fr-2}
      counts: {gredos: 1, roncal: 1}
      asked: france
      tracks: {war-status: {spain: 2}}
      has: {events: dos-de-mayo}

  - name: The Central Junta
    hands: {spain: junta-central}
    tracks: {turn: 2}
    steps: [spain event junta-central]
    expect:
      places: {sevilla: [areizaga, del-parque, es-17, es-26, es-depot-3]}
      tracks: {war-status: {spain: 2}}
      has: {events: junta-central}

  - name: Return from Denmark
    hands: {spain: regreso-de-dinamarca}
    tracks: {turn: 2}
    steps: [spain event regreso-de-dinamarca]
    expect:
      places: {santander: [la-romana, es-16, es-18, es-brigade-11]}
      tracks: {war-status: {spain: 1}}
      has: {events: regreso-de-dinamarca}

  - name: Defence of Gerona
    hands: {spain: defensa-de-gerona}
    steps: [spain event defensa-de-gerona]
    expect: {places: {gerona: [alvarez, odonnell, es-19]}, has: {events: defensa-de-gerona}}

  - name: Agustina of Aragon
    hands: {spain: agustina-de-aragon}
    setup: {zaragoza: fr-1, valencia: {piece: es-1, face: reduced}}
    variables: {control: {zaragoza: spain}, siege-markers: {zaragoza: 3}}
    steps: [spain event agustina-de-aragon, spain relieve zaragoza, spain repair es-1]
    expect:
      variables: {siege-markers: {zaragoza: 0}}
      places: {valencia: es-1}
      has: {spain.discards: agustina-de-aragon}

  - name: Privateers on land
    hands: {spain: corso-terrestre}
    tracks: {turn: 4}
    steps: [spain event corso-terrestre, {do: spain raise gredos, times: 3}]
    expect: {counts: {gredos: 3}, asked: france, tracks: {war-status: {spain: 1}}, has: {events: corso-terrestre}}

  - name: Intrigue in Paris
    hands: {spain: intrigas-en-paris, france: [cuerpo-de-ney, cuerpo-de-victor]}
    tracks: {turn: 3}
    setup: {madrid: napoleon}
    steps: [spain event intrigas-en-paris]
    expect: {has: {france.supply: napoleon, spain.discards: intrigas-en-paris}, counts: {france.hand: 1}}

  - name: Vigo retaken
    hands: {spain: reconquista-de-vigo}
    tracks: {turn: 4}
    setup: {vigo: fr-brigade-1, lugo: fr-1}
    variables: {control: {coruna: france, ferrol: france, ribadeo: france}}
    steps: [spain event reconquista-de-vigo, france lose fr-brigade-1]
    expect:
      places: {vigo: [], lugo: fr-1}
      variables: {control: {vigo: spain, coruna: spain, ferrol: spain, ribadeo: spain}}
      has: {events: reconquista-de-vigo}

  - name: Cádiz shuts its gates
    hands: {spain: cadiz-cierra-sus-puertas}
    steps: [{expect: {tracks: {vp: {spain: 20}}}}, spain event cadiz-cierra-sus-puertas]
    expect: {tracks: {vp: {spain: 21}}, has: {events: cadiz-cierra-sus-puertas}}

  - name: American silver
    hands: {spain: plata-de-america}
    steps: [spain event plata-de-america]
    expect:
      variables: {replacement-points: {spain: [spain, spain]}}
      prompt: Redeploy a piece (2 left)
      has: {spain.discards: plata-de-america}

  - name: The day of Bailén, attacking
    hands: {spain: jornada-de-bailen}
    setup: {montoro: [es-1], bailen: [fr-1, fr-2, fr-3]}
    steps:
      - {do: [spain operate-without-card, spain activate es-1, spain march bailen]}
      - spain event jornada-de-bailen
      - spain go-on
      - france go-on
    expect:
      counts: {spain.hand: {battle: 4}, france.hand: {battle: 3}}
      tracks: {war-status: {spain: 1}}
      has: {events: jornada-de-bailen}

  - name: The drummer of El Bruc, defending in mountains
    hands: {spain: tambor-del-bruc}
    setup: {santa-olalla: [fr-1], aracena: [es-1, es-2, es-3]}
    steps:
      - {do: [spain operate-without-card, spain done]}
      - {do: [france operate-without-card, france activate fr-1, france march aracena]}
      - france go-on
      - spain event tambor-del-bruc
      - spain go-on
    expect: {counts: {france.hand: {battle: 2}, spain.hand: {battle: 9}}, has: {spain.discards: tambor-del-bruc}}

  # Total War
  - name: The Cortes of Cádiz
    hands: {spain: cortes-de-cadiz}
    steps: [{expect: {tracks: {vp: {spain: 20}}}}, spain event cortes-de-cadiz]
    expect: {counts: {spain.hand: 1}, tracks: {vp: {spain: 22}, war-status: {spain: 2}}, has: {events: cortes-de-cadiz}}

  - name: The Cortes of Cádiz, with Cádiz lost
    hands: {spain: cortes-de-cadiz}
    variables: {control: {cadiz: france}}
    steps: [{expect: {tracks: {vp: {spain: 19}}}}, spain event cortes-de-cadiz]
    expect: {counts: {spain.hand: 1}, tracks: {vp: {spain: 19}, war-status: {spain: 2}}, has: {events: cortes-de-cadiz}}

  - name: Alburquerque's march
    hands: {spain: marcha-de-alburquerque}
    steps: [spain event marcha-de-alburquerque]
    expect:
      places: {cadiz: [alburquerque, es-21]}
      prompt: Redeploy a piece (3 left)
      tracks: {war-status: {spain: 1}}
      has: {events: marcha-de-alburquerque}

  - name: Council of Regency
    hands: {spain: consejo-de-regencia}
    steps: [spain event consejo-de-regencia]
    expect:
      places: {cadiz: [freire, lacy, ballesteros, es-20, es-25, es-depot-3]}
      tracks: {war-status: {spain: 1}}
      has: {events: consejo-de-regencia}

  - name: Whittingham and Roche
    hands: {spain: whittingham-y-roche}
    steps: [{expect: {tracks: {vp: {britain: 3}}}}, spain event whittingham-y-roche]
    expect: {places: {alicante: [es-23, es-24]}, tracks: {vp: {britain: 4}}, has: {events: whittingham-y-roche}}

  - name: El Empecinado strikes
    hands: {spain: golpes-del-empecinado}
    steps: [spain event golpes-del-empecinado]
    expect: {prompt: Guerrilla action (4 left), has: {spain.discards: golpes-del-empecinado}}

  - name: Ambush at Arlabán
    hands: {spain: sorpresa-de-arlaban}
    setup: {bayona: fr-depot-1}
    steps: [spain event sorpresa-de-arlaban, spain raise roncal]
    expect:
      places: {bayona: {piece: fr-depot-1, face: empty}}
      counts: {roncal: 1}
      asked: france
      tracks: {war-status: {spain: 1}}
      has: {events: sorpresa-de-arlaban}

  - name: Rovira's coup
    hands: {spain: la-rovirada}
    setup: {figueras: fr-brigade-6, gerona: fr-1}
    steps: [spain event la-rovirada, france lose fr-brigade-6]
    expect: {places: {figueras: [], gerona: fr-1}, variables: {control: {figueras: spain}}, has: {events: la-rovirada}}

  - name: The Cantabrian expedition
    hands: {spain: expedicion-cantabra}
    setup: {santander: fr-1}
    variables: {control: {ribadeo: france, gijon: france}}
    steps: [spain event expedicion-cantabra]
    expect:
      places: {gijon: es-22}
      variables: {control: {ribadeo: spain, gijon: spain, santander: france}}
      has: {events: expedicion-cantabra}

  - name: The general levy
    hands: {spain: alistamiento-general}
    steps: [spain event alistamiento-general]
    expect:
      places: {spain-reserve: [es-brigade-11, es-brigade-13, es-brigade-14]}
      variables: {replacement-points: {spain: [spain, spain, spain, spain]}}
      tracks: {war-status: {spain: 1}}
      has: {events: alistamiento-general}

  - name: The year of hunger
    hands: {spain: ano-del-hambre}
    tracks: {turn: 14}
    setup: {madrid: fr-1, valdepenas: fr-2, sevilla: fr-3}
    rolls: [3, 2]
    steps: [spain event ano-del-hambre]
    expect:
      places: {madrid: {piece: fr-1, face: reduced}, valdepenas: fr-2, sevilla: fr-3}
      has: {events: ano-del-hambre}

  - name: Zayas at Albuera, defending
    hands: {spain: zayas-en-la-albuera}
    setup: {montoro: [fr-1], bailen: [es-1, es-2, es-3]}
    steps:
      - {do: [spain operate-without-card, spain done]}
      - {do: [france operate-without-card, france activate fr-1, france march bailen]}
      - france go-on
      - spain event zayas-en-la-albuera
      - spain go-on
    expect: {counts: {france.hand: {battle: 2}, spain.hand: {battle: 8}}, has: {events: zayas-en-la-albuera}}

  - name: El Charro's lancers, attacking
    hands: {spain: lanceros-del-charro}
    setup: {montoro: [es-1], bailen: [fr-1, fr-2, fr-3]}
    steps:
      - {do: [spain operate-without-card, spain activate es-1, spain march bailen]}
      - spain event lanceros-del-charro
      - spain go-on
      - france go-on
    expect: {counts: {spain.hand: {battle: 2}, france.hand: {battle: 4}}, has: {spain.discards: lanceros-del-charro}}

  # Final War
  - name: The Constitution of 1812
    hands: {spain: viva-la-pepa}
    steps: [{expect: {tracks: {vp: {spain: 20}}}}, spain event viva-la-pepa, spain raise gredos]
    expect:
      counts: {gredos: 1}
      asked: france
      tracks: {vp: {spain: 22}, war-status: {spain: 1}}
      has: {events: viva-la-pepa}

  - name: Treaty of Velikiye Luki
    hands: {spain: tratado-de-velikie-luki}
    tracks: {turn: 17}
    setup: {bayona: [fr-1, fr-2, fr-3]}
    steps: [spain event tratado-de-velikie-luki, france send-to-europe fr-1, france send-to-europe fr-2]
    expect: {tracks: {war-in-europe: 1}, places: {bayona: fr-3}, has: {events: tratado-de-velikie-luki}}

  - name: The Andalusian reserve
    hands: {spain: reserva-de-andalucia}
    steps: [spain event reserva-de-andalucia]
    expect: {places: {cadiz: [es-12, es-14, es-15, es-25, es-depot-3]}, has: {events: reserva-de-andalucia}}

  - name: Ballesteros protests
    hands: {spain: protesta-de-ballesteros}
    tracks: {turn: 18}
    setup: {ronda: ballesteros}
    steps: [{expect: {tracks: {vp: {spain: 20, britain: 3}}}}, spain event protesta-de-ballesteros]
    expect: {has: {spain.supply: ballesteros, events: protesta-de-ballesteros}, tracks: {vp: {spain: 21, britain: 2}}}

  - name: Mina takes Tafalla
    hands: {spain: mina-toma-tafalla}
    setup: {olite: fr-1, madrid: fr-2}
    steps: [spain event mina-toma-tafalla]
    expect:
      places: {olite: {piece: fr-1, face: reduced}, madrid: fr-2}
      prompt: Guerrilla action (2 left)
      has: {spain.discards: mina-toma-tafalla}

  - name: The bands regulated
    hands: {spain: reglamento-de-partidas}
    steps: [spain event reglamento-de-partidas, {do: spain raise gredos, times: 2}]
    expect:
      places: {spain-reserve: [es-brigade-2, es-brigade-11, es-brigade-13, es-brigade-14]}
      counts: {gredos: 2}
      asked: france
      has: {events: reglamento-de-partidas}

  - name: Blockade of Pamplona
    hands: {spain: bloqueo-de-pamplona}
    setup: {pamplona: es-1, burgos: es-2}
    variables: {control: {pamplona: france, burgos: france}}
    steps: [spain event bloqueo-de-pamplona, {expect: {not-offered: spain besiege burgos}}, spain besiege pamplona]
    expect: {variables: {control: {pamplona: spain}}, has: {events: bloqueo-de-pamplona}}

  - name: Van Halen's ruse
    hands: {spain: ardid-de-van-halen}
    tracks: {turn: 22}
    setup: {lerida: fr-1, zaragoza: fr-2}
    variables: {control: {mequinenza: france}}
    steps: [spain event ardid-de-van-halen, france lose fr-1, france lose fr-1]
    expect:
      places: {lerida: [], zaragoza: fr-2}
      variables: {control: {lerida: spain, mequinenza: spain}}
      has: {events: ardid-de-van-halen}

  - name: Ferdinand returns
    hands: {spain: vuelve-el-deseado}
    tracks: {turn: 23}
    variables: {control: {madrid: britain}}
    steps: [{expect: {tracks: {vp: {spain: 19}}}}, spain event vuelve-el-deseado]
    expect: {tracks: {vp: {spain: 22}}, has: {events: vuelve-el-deseado}}

  - name: Ferdinand returns, with Madrid lost
    hands: {spain: vuelve-el-deseado}
    tracks: {turn: 23}
    variables: {control: {madrid: france}}
    steps: [{expect: {tracks: {vp: {spain: 19}}}}, spain event vuelve-el-deseado]
    expect: {tracks: {vp: {spain: 20}}, has: {events: vuelve-el-deseado}}

  - name: The siege of Cádiz ends
    hands: {spain: fin-del-sitio-de-cadiz}
    tracks: {turn: 17}
    setup: {cadiz: [{piece: es-1, face: reduced}, {piece: es-2, face: reduced}, {piece: es-3, face: reduced}]}
    steps: [spain event fin-del-sitio-de-cadiz, spain repair es-1, spain repair es-2]
    expect:
      places: {cadiz: [es-1, es-2, {piece: es-3, face: reduced}]}
      prompt: Activate a general or a unit (2 left)
      has: {events: fin-del-sitio-de-cadiz}

  - name: San Marcial, defending
    hands: {spain: altos-de-san-marcial}
    setup: {montoro: [fr-1], bailen: [es-1, es-2, es-3]}
    steps:
      - {do: [spain operate-without-card, spain done]}
      - {do: [france operate-without-card, france activate fr-1, france march bailen]}
      - france go-on
      - spain event altos-de-san-marcial
      - spain go-on
    expect: {counts: {france.hand: {battle: 2}, spain.hand: {battle: 7}}, has: {events: altos-de-san-marcial}}

  - name: San Marcial, defending with Freire
    hands: {spain: altos-de-san-marcial}
    setup: {montoro: [fr-1], bailen: [es-1, es-2, es-3, freire]}
    steps:
      - {do: [spain operate-without-card, spain done]}
      - {do: [france operate-without-card, france activate fr-1, france march bailen]}
      - spain stand
      - france go-on
      - spain event altos-de-san-marcial
      - spain go-on
    expect: {counts: {france.hand: {battle: 2}, spain.hand: {battle: 11}}, has: {events: altos-de-san-marcial}}

  - name: Morillo at La Puebla, attacking
    hands: {spain: morillo-en-la-puebla}
    setup: {montoro: [es-1], bailen: [fr-1, fr-2, fr-3]}
    steps:
      - {do: [spain operate-without-card, spain activate es-1, spain march bailen]}
      - spain event morillo-en-la-puebla
      - spain go-on
      - france go-on
    expect: {counts: {spain.hand: {battle: 4}, france.hand: {battle: 5}}, has: {spain.discards: morillo-en-la-puebla}}
