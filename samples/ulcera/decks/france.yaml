name: Cartas de Francia
owner: france
layout: strategy
back: france-back

# A piece arrives only if it is waiting or destroyed, and goes to the reserve if its town is not friendly.
cards:
  # Initial War, 1808 and 1809
  napoleon-en-espana:
    name: Napoleón en España
    description: >-
      Desde otoño de 1808. Llegan a Bayona Napoleón, Lannes, la división 21 y Milhaud. Juega 2 puntos de operaciones.
    group: initial
    points: 4
    once: true
    status: 2
    earliest: 2
    replacements: [france, france, france, france, poland]
    event:
      - reinforce: {pieces: [napoleon, lannes, fr-21, fr-31], at: bayona}
      - operations: 2

  cuerpo-de-victor:
    name: El I Cuerpo
    description: Llegan a Bayona Victor y las divisiones 13, 14 y 15.
    group: initial
    points: 3
    once: true
    replacements: [france, france, france, italy]
    event:
      - reinforce: {pieces: [victor, fr-13, fr-14, fr-15], at: bayona}

  cuerpo-de-ney:
    name: El VI Cuerpo
    description: Desde otoño de 1808. Llegan a Bayona Ney, las divisiones 16 y 17 y la brigada Colbert.
    group: initial
    points: 3
    once: true
    earliest: 2
    replacements: [france, france, france, rhine]
    event:
      - reinforce: {pieces: [ney, fr-16, fr-17, fr-brigade-13], at: bayona}

  cuerpo-de-soult:
    name: Soult toma el mando
    description: Desde otoño de 1808. Llegan a Bayona Soult, las divisiones 18 y 23 y la brigada Franceschi.
    group: initial
    points: 3
    once: true
    status: 1
    earliest: 2
    replacements: [france, france, france, naples]
    event:
      - reinforce: {pieces: [soult, fr-18, fr-23, fr-brigade-14], at: bayona}

  cuerpo-de-mortier:
    name: El V Cuerpo
    description: Desde invierno de 1808. Llegan a Bayona Mortier, Suchet y las divisiones 19 y 20.
    group: initial
    points: 3
    once: true
    earliest: 3
    replacements: [france, france, france, poland]
    event:
      - reinforce: {pieces: [mortier, suchet, fr-19, fr-20], at: bayona}

  socorro-de-barcelona:
    name: Socorro de Barcelona
    description: Llegan a Perpiñán Saint-Cyr, Reille, Souham, Pino, Pignatelli y Palombini.
    group: initial
    points: 3
    once: true
    replacements: [france, france, france, afrancesados]
    event:
      - reinforce: {pieces: [saint-cyr, reille, fr-24, it-2, na-1, it-brigade-1], at: perpinan}

  alemanes-y-polacos:
    name: Alemanes y polacos
    description: >-
      Desde otoño de 1808. Llegan a Bayona las divisiones Leval, Morio y Valence y las brigadas de Nassau y Baden.
    group: initial
    points: 2
    once: true
    earliest: 2
    replacements: [france, france, italy]
    event:
      - reinforce: {pieces: [rh-1, rh-2, pl-1, rh-brigade-1, rh-brigade-2], at: bayona}

  estatuto-de-bayona:
    name: Estatuto de Bayona
    description: Llegan a Madrid Casapalacios, la Guardia de José y el Real Extranjero.
    group: initial
    points: 2
    once: true
    status: 2
    replacements: [france, france, rhine]
    event:
      - reinforce: {pieces: [af-1, af-brigade-1, af-brigade-2], at: madrid}

  saqueo-de-cordoba:
    name: Saqueo de Córdoba
    description: Reabastece tus depósitos del mapa. España suma 1 a su estado de guerra.
    group: initial
    points: 1
    once: true
    status: 1
    replacements: [france, france]
    event:
      - stock-depots
      - shift: {track: war-status, seat: spain}

  capitulacion-de-zaragoza:
    name: Capitulación de Zaragoza
    description: Desde invierno de 1808. Cae Zaragoza o Gerona, si la asedias.
    group: initial
    points: 4
    once: true
    status: 1
    earliest: 3
    replacements: [france, france, france, france, poland]
    event:
      - surrender: {fortresses: [zaragoza, gerona]}

  minas-de-lacoste:
    name: Las minas de Lacoste
    description: Añade 2 marcadores a uno de tus asedios.
    group: initial
    points: 2
    replacements: [france, france, italy]
    event:
      - breach: 2

  paso-del-guadarrama:
    name: Paso del Guadarrama
    description: Juega 2 puntos de operaciones, con 2 puntos más de movimiento.
    group: initial
    points: 3
    replacements: [france, france, france, rhine]
    event:
      - forced-march: {points: 2, extra: 2}

  persecucion-de-moore:
    name: Persecución de Moore
    description: Desde invierno de 1808. Gran Bretaña pierde 2 pasos en Galicia, León o Castilla la Vieja.
    group: initial
    points: 2
    once: true
    earliest: 3
    replacements: [france, france, naples]
    event:
      - losses: {steps: 2, seat: britain, regions: [galicia, leon, castilla-la-vieja]}

  victoria-de-wagram:
    name: Wagram
    description: Desde verano de 1809. La Guerra en Europa baja 1. Roba 2 cartas.
    group: initial
    points: 4
    once: true
    status: 1
    earliest: 5
    replacements: [france, france, france, france, poland]
    event:
      - shift: {track: war-in-europe, by: -1}
      - draw-cards: 2

  merle-en-santander:
    name: Merle en Santander
    description: Toma Bilbao, Santoña y Santander, salvo donde haya unidades enemigas.
    group: initial
    points: 1
    once: true
    replacements: [france, afrancesados]
    event:
      - take-control: {spaces: [bilbao, santona, santander]}

  carga-de-somosierra:
    name: Carga de Somosierra
    description: Si atacas, +1 carta de batalla, o +4 en montaña.
    group: initial
    points: 2
    once: true
    timing: battle
    replacements: [france, france, italy]
    event:
      - advantage: {cards: 1, when: attacking}
      - advantage: {cards: 3, when: attacking, terrain: [mountain]}

  lasalle-en-rioseco:
    name: Lasalle en Rioseco
    description: En terreno despejado, +2 cartas de batalla.
    group: initial
    points: 2
    timing: battle
    replacements: [france, france, rhine]
    event:
      - advantage: {cards: 2, terrain: [clear]}

  desbandada-de-ocana:
    name: Desbandada de Ocaña
    description: El enemigo roba 2 cartas de batalla menos.
    group: initial
    points: 1
    once: true
    timing: battle
    replacements: [france, france]
    event:
      - advantage: {enemy-cards: -2}

  # Total War, 1810 and 1811
  massena-toma-el-mando:
    name: Masséna toma el mando
    description: >-
      Llegan a Valladolid Masséna, la división 28, Montbrun y el 2.º de Pontoneros. Juega 3 puntos de operaciones.
    group: total
    points: 4
    once: true
    status: 2
    replacements: [france, france, france, france, poland]
    event:
      - reinforce: {pieces: [massena, fr-28, fr-32, fr-pontoneers-2], at: valladolid}
      - operations: 3

  relevo-de-marmont:
    name: Marmont releva a Masséna
    description: >-
      Desde primavera de 1811. Se van Masséna y Junot. Llegan a Salamanca Marmont, Clauzel y la división 27.
    group: total
    points: 3
    once: true
    earliest: 12
    replacements: [france, france, france, italy]
    event:
      - withdraw: {pieces: [massena, junot]}
      - reinforce: {pieces: [marmont, clauzel, fr-27], at: salamanca}

  cuerpo-de-drouet:
    name: El IX Cuerpo
    description: Llegan a Bayona las divisiones 2, 7, 9 y 12, si no están en juego.
    group: total
    points: 4
    once: true
    status: 1
    replacements: [france, france, france, france, rhine]
    event:
      - reinforce: {pieces: [fr-2, fr-7, fr-9, fr-12], at: bayona}

  ejercito-de-aragon:
    name: El Ejército de Aragón
    description: Llegan a Zaragoza Harispe, Habert, Severoli y los Dragones Napoleón.
    group: total
    points: 3
    once: true
    status: 1
    replacements: [france, france, france, afrancesados]
    event:
      - reinforce: {pieces: [fr-25, fr-26, it-3, it-brigade-2], at: zaragoza}

  gobiernos-militares:
    name: Gobiernos militares
    description: >-
      Llegan a la reserva Avril, Dubreton, Philippon, Barrié y el depósito 5. Juega 2 puntos de redespliegue.
    group: total
    points: 2
    once: true
    status: 1
    replacements: [france, france, bavaria]
    event:
      - reinforce: {pieces: [fr-brigade-7, fr-brigade-8, fr-brigade-9, fr-brigade-10, fr-depot-5]}
      - redeployment: 2

  macdonald-en-cataluna:
    name: Macdonald en Cataluña
    description: Llegan a Perpiñán Macdonald, los Lanceros de Berg y las brigadas bávaras, napolitanas y prusiana.
    group: total
    points: 2
    once: true
    replacements: [france, france, naples]
    event:
      - reinforce:
          pieces: [macdonald, rh-brigade-3, ba-brigade-1, ba-brigade-2, na-brigade-1, na-brigade-2, pr-brigade-1]
          at: perpinan

  vuelve-bessieres:
    name: Vuelve Bessières
    description: >-
      Desde invierno de 1810. Llegan a Burgos Bessières, Lasalle, Colbert, Franceschi y la caballería polaca de la
      Guardia.
    group: total
    points: 2
    once: true
    earliest: 11
    replacements: [france, france, prussia]
    event:
      - reinforce: {pieces: [bessieres, fr-30, fr-brigade-13, fr-brigade-14, pl-brigade-2], at: burgos}

  invasion-de-andalucia:
    name: Invasión de Andalucía
    description: Juega 4 puntos de operaciones, con 2 puntos más de movimiento.
    group: total
    points: 4
    once: true
    status: 2
    replacements: [france, france, france, france, italy]
    event:
      - forced-march: {points: 4, extra: 2}

  polvorin-de-almeida:
    name: El polvorín de Almeida
    description: Cae Almeida o Ciudad Rodrigo, si la asedias.
    group: total
    points: 3
    once: true
    replacements: [france, france, france, france]
    event:
      - surrender: {fortresses: [almeida, ciudad-rodrigo]}

  imaz-capitula:
    name: Imaz capitula
    description: Tira un dado. Con 3 o más cae Badajoz, Lérida o Tortosa, si la asedias; con menos, roba 1 carta.
    group: total
    points: 3
    once: true
    replacements: [france, france, france, poland]
    event:
      - when: {rolls: 3, then: [surrender: {fortresses: [badajoz, lerida, tortosa]}], instead: [draw-cards: 1]}

  canones-de-valee:
    name: Los cañones de Valée
    description: Añade 1 marcador a uno de tus asedios. Juega 2 puntos de operaciones.
    group: total
    points: 3
    replacements: [france, france, france, italy]
    event:
      - breach: 1
      - operations: 2

  gendarmes-de-buquet:
    name: Los gendarmes de Buquet
    description: Juega 4 puntos de contraguerrilla.
    group: total
    points: 2
    replacements: [france, france, rhine]
    event:
      - guerrilla: 4

  captura-de-mina:
    name: Captura de Mina el Mozo
    description: España pierde 1 paso en Navarra y descarta 1 carta al azar.
    group: total
    points: 1
    once: true
    replacements: [france, afrancesados]
    event:
      - losses: {steps: 1, seat: spain, regions: [navarra]}
      - discard-cards: {count: 1, seat: spain}

  viaje-del-rey-jose:
    name: El viaje del rey José
    description: Llegan a la reserva los Cazadores de Montaña. Si controlas Sevilla y Granada, ganas 2 PV.
    group: total
    points: 2
    once: true
    status: 1
    replacements: [france, france, bavaria]
    event:
      - reinforce: {pieces: [af-brigade-3]}
      - when: {holds: [sevilla, granada], then: [score: 2]}

  incidente-del-little-belt:
    name: El Little Belt
    description: Desde primavera de 1811. La Guerra de 1812 sube 1.
    group: total
    points: 1
    once: true
    status: 1
    earliest: 12
    replacements: [france, naples]
    event:
      - shift: {track: war-of-1812}

  lanceros-en-la-albuera:
    name: Lanceros en La Albuera
    description: +2 cartas de batalla, y el enemigo roba 1 menos.
    group: total
    points: 2
    once: true
    timing: battle
    replacements: [france, france, prussia]
    event:
      - advantage: {cards: 2, enemy-cards: -1}

  sorpresa-del-gevora:
    name: Sorpresa del Gévora
    description: Si atacas, +3 cartas de batalla.
    group: total
    points: 2
    once: true
    timing: battle
    replacements: [france, france, italy]
    event:
      - advantage: {cards: 3, when: attacking}

  retaguardia-en-redinha:
    name: Retaguardia en Redinha
    description: Si defiendes, +1 a la táctica, o +2 con Ney.
    group: total
    points: 1
    timing: battle
    replacements: [france, france]
    event:
      - advantage: {tactics: 1, when: defending}
      - advantage: {tactics: 1, when: defending, general: [ney]}

  # Final War, 1812 to 1814
  guerra-de-madison:
    name: Madison declara la guerra
    description: Desde verano de 1812. La Guerra de 1812 sube 2.
    group: final
    points: 3
    once: true
    earliest: 17
    replacements: [france, france, france, italy]
    event:
      - shift: {track: war-of-1812, by: 2}

  corsarios-americanos:
    name: Corsarios americanos
    description: Desde verano de 1812. La Guerra de 1812 sube 1. Se vacían los depósitos de Gran Bretaña en el mapa.
    group: final
    points: 2
    once: true
    earliest: 17
    replacements: [france, france, afrancesados]
    event:
      - shift: {track: war-of-1812}
      - empty-depots: britain

  paso-del-niemen:
    name: El paso del Niemen
    description: Ganas 3 PV. Se van la Guardia Imperial y los polacos, y la Guerra en Europa sube 1.
    group: final
    points: 4
    once: true
    status: 1
    replacements: [france, france, france, france, rhine]
    event:
      - score: 3
      - withdraw: {pieces: [fr-brigade-1, pl-1, pl-2, pl-brigade-1, pl-brigade-2]}
      - shift: {track: war-in-europe}

  lutzen-y-bautzen:
    name: Lützen y Bautzen
    description: Desde primavera de 1813. La Guerra en Europa baja 1. Ganas 1 PV.
    group: final
    points: 4
    once: true
    earliest: 20
    replacements: [france, france, france, france, france]
    event:
      - shift: {track: war-in-europe, by: -1}
      - score: 1

  memoria-de-jourdan:
    name: La memoria de Jourdan
    description: Llega a Madrid Jourdan. Roba 2 cartas.
    group: final
    points: 2
    once: true
    replacements: [france, france, naples]
    event:
      - reinforce: {pieces: [jourdan], at: madrid}
      - draw-cards: 2

  reserva-de-bayona:
    name: La reserva de Bayona
    description: Llegan a Bayona las divisiones 7 y 12, Lasalle, Franceschi y los Marinos, si no están en juego.
    group: final
    points: 3
    once: true
    replacements: [france, france, france, bavaria]
    event:
      - reinforce: {pieces: [fr-7, fr-12, fr-30, fr-brigade-14, fr-brigade-2], at: bayona}

  soult-lugarteniente:
    name: Soult, lugarteniente
    description: >-
      Desde verano de 1813. Se van José I y Jourdan. Tus unidades del mapa recuperan 4 pasos. Juega 2 puntos de
      operaciones.
    group: final
    points: 4
    once: true
    earliest: 21
    replacements: [france, france, france, france, france]
    event:
      - withdraw: {pieces: [joseph, jourdan]}
      - recover: 4
      - operations: 2

  los-maria-luisa:
    name: Los María Luisa
    description: Desde otoño de 1813. Recibe 7 puntos de reemplazo franceses.
    group: final
    points: 3
    once: true
    earliest: 22
    replacements: [france, france, france, poland]
    event:
      - replacements: {nations: [france, france, france, france, france, france, france]}

  evacuacion-de-andalucia:
    name: Evacuación de Andalucía
    description: Juega 7 puntos de redespliegue.
    group: final
    points: 3
    once: true
    replacements: [france, france, france, prussia]
    event:
      - redeployment: 7

  dubreton-resiste:
    name: Dubreton resiste
    description: Quita los marcadores de un asedio enemigo. Gran Bretaña pierde 1 paso en Castilla la Vieja.
    group: final
    points: 2
    replacements: [france, france, italy]
    event:
      - repel
      - losses: {steps: 1, seat: britain, regions: [castilla-la-vieja]}

  retirada-de-burgos:
    name: Retirada de Burgos
    description: Desde otoño de 1812. Cada fuerza de Gran Bretaña con 3 unidades o más tira por desgaste.
    group: final
    points: 2
    once: true
    earliest: 18
    replacements: [france, france, afrancesados]
    event:
      - attrition: {seat: britain, units: 3}

  tratado-de-valencay:
    name: Tratado de Valençay
    description: Desde invierno de 1813. España pierde 1 PV y descarta 2 cartas al azar.
    group: final
    points: 3
    once: true
    earliest: 23
    replacements: [france, france, france, rhine]
    event:
      - score: {points: -1, seat: spain}
      - discard-cards: {count: 2, seat: spain}

  batida-del-roncal:
    name: Batida del Roncal
    description: España pierde 1 paso en Navarra o Aragón. Juega 2 puntos de contraguerrilla.
    group: final
    points: 2
    replacements: [france, france, france]
    event:
      - losses: {steps: 1, seat: spain, regions: [navarra, aragon]}
      - guerrilla: 2

  asalto-de-castro-urdiales:
    name: Asalto de Castro Urdiales
    description: Toma Gijón, Santander, Bilbao y San Sebastián, salvo donde haya unidades enemigas.
    group: final
    points: 1
    once: true
    replacements: [france, naples]
    event:
      - take-control: {spaces: [gijon, santander, bilbao, san-sebastian]}

  anexion-de-cataluna:
    name: Anexión de Cataluña
    description: >-
      Llegan a Perpiñán Pino, Berg, los bávaros y los Cazadores napolitanos. Si controlas Barcelona, ganas 1 PV.
    group: final
    points: 3
    once: true
    status: 1
    replacements: [france, france, france, bavaria]
    event:
      - reinforce: {pieces: [it-2, rh-brigade-3, ba-brigade-1, ba-brigade-2, na-brigade-2], at: perpinan}
      - when: {holds: [barcelona], then: [score: 1]}

  dragones-en-castalla:
    name: Dragones en Castalla
    description: En terreno despejado, el enemigo roba 3 cartas de batalla menos.
    group: final
    points: 1
    once: true
    timing: battle
    replacements: [france, france]
    event:
      - advantage: {enemy-cards: -3, terrain: [clear]}

  maya-y-roncesvalles:
    name: Maya y Roncesvalles
    description: En montaña o bosque, +2 cartas de batalla.
    group: final
    points: 2
    timing: battle
    replacements: [france, france, poland]
    event:
      - advantage: {cards: 2, terrain: [mountain, forest]}

  contraataque-de-clauzel:
    name: Contraataque de Clauzel
    description: Si defiendes, +2 a la táctica.
    group: final
    points: 1
    once: true
    timing: battle
    replacements: [france, prussia]
    event:
      - advantage: {tactics: 2, when: defending}
