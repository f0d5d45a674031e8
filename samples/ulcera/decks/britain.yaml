name: Cartas de Gran Bretaña
owner: britain
layout: strategy
back: britain-back

# A piece arrives only if it is waiting or destroyed, and goes to the reserve if its town is not friendly.
cards:
  # Initial War, 1808 and 1809
  desembarco-en-el-mondego:
    name: Desembarco en el Mondego
    description: Llegan a Figueira Hill, Dalrymple, la división 9 y la Legión Alemana. Juega 4 puntos de redespliegue.
    group: initial
    points: 4
    once: true
    status: 2
    replacements: [uk, uk, portugal, portugal]
    event:
      - reinforce: {pieces: [hill, dalrymple, uk-9, uk-brigade-5], at: figueira}
      - redeployment: 4

  ejercito-de-moore:
    name: El ejército de Moore
    description: Desde otoño de 1808. Llegan a Lisboa Moore, Hope, las divisiones 3 y 4 y la brigada Paget.
    group: initial
    points: 4
    once: true
    status: 1
    earliest: 2
    replacements: [uk, uk, portugal, portugal]
    event:
      - reinforce: {pieces: [moore, hope, uk-3, uk-4, uk-brigade-9], at: lisboa}

  baird-en-coruna:
    name: Baird en Coruña
    description: Desde otoño de 1808. Llegan a Coruña Baird, la división 5, la brigada de la Guardia y el depósito 2.
    group: initial
    points: 2
    once: true
    earliest: 2
    replacements: [uk, portugal]
    event:
      - reinforce: {pieces: [baird, uk-5, uk-brigade-4, uk-depot-2], at: coruna}

  convencion-de-sintra:
    name: Convención de Sintra
    description: >-
      Si tu bando controla Torres Vedras, se van Junot y Dalrymple, y Francia pierde 3 pasos en Estremadura.
    group: initial
    points: 3
    once: true
    replacements: [uk, uk, portugal]
    event:
      - when:
          holds: [torres-vedras]
          then:
            - withdraw: {pieces: [junot, dalrymple]}
            - losses: {steps: 3, seat: france, regions: [estremadura]}

  reformas-de-beresford:
    name: Las reformas de Beresford
    description: Desde primavera de 1809. Llegan a Lisboa Beresford, Silveira, Hamilton, Lecor, Pack y Bradford.
    group: initial
    points: 3
    once: true
    status: 1
    earliest: 4
    replacements: [uk, uk, portugal]
    event:
      - reinforce: {pieces: [beresford, silveira, pt-2, pt-3, pt-brigade-4, pt-brigade-5], at: lisboa}

  quinta-coalicion:
    name: La Quinta Coalición
    description: Desde primavera de 1809. Se van Napoleón y Lannes. La Guerra en Europa sube 1.
    group: initial
    points: 3
    once: true
    status: 2
    earliest: 4
    replacements: [uk, uk, portugal]
    event:
      - withdraw: {pieces: [napoleon, lannes]}
      - shift: {track: war-in-europe}

  marcha-de-craufurd:
    name: La marcha de Craufurd
    description: >-
      Desde primavera de 1809. Llegan a Lisboa la división 8, Cotton y los pontoneros. Juega 1 punto de operaciones, con
      2 más de movimiento.
    group: initial
    points: 2
    once: true
    earliest: 4
    replacements: [uk, portugal]
    event:
      - reinforce: {pieces: [uk-8, uk-10, uk-pontoneers-1], at: lisboa}
      - forced-march: {points: 1, extra: 2}

  llamada-a-la-ordenanza:
    name: Llamada a la Ordenanza
    description: Levanta 1 partida. Juega 1 punto de guerrilla.
    group: initial
    points: 1
    replacements: [portugal]
    event:
      - raise-bands: 1
      - guerrilla: 1

  transportes-de-la-armada:
    name: La flota en Coruña
    description: Juega 5 puntos de redespliegue.
    group: initial
    points: 3
    replacements: [uk, uk, portugal]
    event:
      - redeployment: 5

  rina-con-cuesta:
    name: Riña con Cuesta
    description: >-
      Desde primavera de 1809. Reabastece tus depósitos del mapa y gana 1 PV. España descarta 1 carta al azar.
    group: initial
    points: 2
    once: true
    earliest: 4
    replacements: [uk, portugal]
    event:
      - stock-depots
      - score: 1
      - discard-cards: {count: 1, seat: spain}

  linea-de-vimeiro:
    name: La línea de Vimeiro
    description: Si defiendes, +2 cartas de batalla.
    group: initial
    points: 2
    timing: battle
    replacements: [uk, portugal]
    event:
      - advantage: {cards: 2, when: defending}

  paso-del-duero:
    name: El paso del Duero
    description: Si atacas, +1 a la táctica, y el enemigo roba 2 cartas de batalla menos.
    group: initial
    points: 1
    once: true
    timing: battle
    replacements: [portugal]
    event:
      - advantage: {tactics: 1, enemy-cards: -2, when: attacking}

  # Total War, 1810 and 1811
  lineas-de-torres-vedras:
    name: Líneas de Torres Vedras
    description: Llega a Lisboa el depósito portugués. Francia pierde 4 pasos en Estremadura.
    group: total
    points: 4
    once: true
    status: 2
    replacements: [uk, uk, portugal, portugal]
    event:
      - reinforce: {pieces: [pt-depot-1], at: lisboa}
      - losses: {steps: 4, seat: france, regions: [estremadura]}

  tierra-quemada:
    name: Tierra quemada
    description: Cada fuerza de Francia en Portugal tira por desgaste.
    group: total
    points: 2
    replacements: [uk, portugal]
    event:
      - attrition: {seat: france, regions: [norte-de-portugal, beira, estremadura, alentejo]}

  graham-en-cadiz:
    name: Graham en Cádiz
    description: Llegan a Cádiz Graham, Spencer, Skerrett y la Infantería de Marina.
    group: total
    points: 3
    once: true
    status: 1
    replacements: [uk, uk, portugal]
    event:
      - reinforce: {pieces: [graham, uk-brigade-2, uk-brigade-8, uk-brigade-7], at: cadiz}

  nuevas-divisiones:
    name: Nuevas divisiones
    description: Llegan a Lisboa las divisiones 6 y 7, Le Marchant, los Highlanders y el depósito 3.
    group: total
    points: 4
    once: true
    status: 1
    replacements: [uk, uk, portugal, portugal]
    event:
      - reinforce: {pieces: [uk-6, uk-7, uk-brigade-10, uk-brigade-6, uk-depot-3], at: lisboa}

  trant-en-coimbra:
    name: Trant en Coímbra
    description: Llegan a Oporto Trant y D'Urban. Francia pierde 1 paso en la Beira.
    group: total
    points: 1
    once: true
    replacements: [portugal]
    event:
      - reinforce: {pieces: [pt-brigade-7, pt-brigade-8], at: oporto}
      - losses: {steps: 1, seat: france, regions: [beira]}

  asalto-a-la-brecha:
    name: Asalto a la brecha
    description: >-
      Desde primavera de 1811. Cae Ciudad Rodrigo o Badajoz, si tu bando la asedia. Pierdes 1 paso en León o
      Extremadura.
    group: total
    points: 3
    once: true
    status: 1
    earliest: 12
    replacements: [uk, uk, portugal]
    event:
      - surrender: {fortresses: [ciudad-rodrigo, badajoz]}
      - losses: {steps: 1, seat: britain, regions: [leon, extremadura]}

  tren-de-dickson:
    name: El tren de Dickson
    description: Añade 2 marcadores a un asedio de tu bando.
    group: total
    points: 2
    replacements: [uk, portugal]
    event:
      - breach: 2

  comercio-con-america:
    name: Comercio con América
    description: Londres cobra su ayuda. Ganas 1 PV, y España pierde 1.
    group: total
    points: 2
    once: true
    status: 1
    replacements: [uk, portugal]
    event:
      - score: 1
      - score: {points: -1, seat: spain}

  ucase-del-zar:
    name: El ucase del zar
    description: Desde invierno de 1810. Rusia rompe el bloqueo. La Guerra en Europa sube 1.
    group: total
    points: 3
    once: true
    status: 1
    earliest: 11
    replacements: [uk, uk, portugal]
    event:
      - shift: {track: war-in-europe}

  el-principe-regente:
    name: El Príncipe Regente
    description: Desde invierno de 1810. Llegan a Lisboa la brigada Fane y el depósito 4. Roba 2 cartas.
    group: total
    points: 3
    once: true
    earliest: 11
    replacements: [uk, uk, portugal]
    event:
      - reinforce: {pieces: [uk-brigade-3, uk-depot-4], at: lisboa}
      - draw-cards: 2

  cresta-de-bucaco:
    name: La cresta de Buçaco
    description: Si defiendes, +2 cartas de batalla, o +4 en montaña.
    group: total
    points: 2
    once: true
    timing: battle
    replacements: [uk, portugal]
    event:
      - advantage: {cards: 2, when: defending}
      - advantage: {cards: 2, when: defending, terrain: [mountain]}

  sorpresa-de-arroyomolinos:
    name: Sorpresa de Arroyomolinos
    description: Si atacas, +1 carta de batalla, o +3 con Hill.
    group: total
    points: 1
    timing: battle
    replacements: [portugal]
    event:
      - advantage: {cards: 1, when: attacking}
      - advantage: {cards: 2, when: attacking, general: [hill]}

  # Final War, 1812 to 1814
  desastre-del-beresina:
    name: El Beresina
    description: Desde invierno de 1812. Francia descarta 1 carta al azar. La Guerra en Europa sube 1.
    group: final
    points: 3
    once: true
    earliest: 19
    replacements: [uk, uk, portugal]
    event:
      - discard-cards: {count: 1, seat: france}
      - shift: {track: war-in-europe}

  sexta-coalicion:
    name: La Sexta Coalición
    description: Desde primavera de 1813. Roba 1 carta. La Guerra en Europa sube 1.
    group: final
    points: 3
    once: true
    status: 1
    earliest: 20
    replacements: [uk, uk, portugal]
    event:
      - draw-cards: 1
      - shift: {track: war-in-europe}

  batalla-de-leipzig:
    name: Leipzig
    description: Desde otoño de 1813. Se van los bávaros y las brigadas de Nassau y Baden. La Guerra en Europa sube 2.
    group: final
    points: 4
    once: true
    earliest: 22
    replacements: [uk, uk, portugal, portugal]
    event:
      - withdraw: {pieces: [ba-brigade-1, ba-brigade-2, rh-brigade-1, rh-brigade-2]}
      - shift: {track: war-in-europe, by: 2}

  escuadra-de-popham:
    name: La escuadra de Popham
    description: Toma Gijón, Santander y Bilbao, salvo donde haya unidades enemigas. Llega a Santander el depósito 4.
    group: final
    points: 2
    once: true
    replacements: [uk, portugal]
    event:
      - take-control: {spaces: [gijon, santander, bilbao]}
      - reinforce: {pieces: [uk-depot-4], at: santander}

  expedicion-de-sicilia:
    name: La expedición de Sicilia
    description: Llegan a Alicante Murray, la división 9, Spencer y Fane, si no están en juego.
    group: final
    points: 2
    once: true
    replacements: [uk, portugal]
    event:
      - reinforce: {pieces: [murray, uk-9, uk-brigade-2, uk-brigade-3], at: alicante}

  wellington-generalisimo:
    name: Wellington, generalísimo
    description: Desde otoño de 1812. Si Wellington está en el mapa, ganas 2 PV y España roba 1 carta.
    group: final
    points: 3
    once: true
    earliest: 18
    replacements: [uk, uk, portugal]
    event:
      - when: {on-map: [wellington], then: [score: 2, draw-cards: {count: 1, seat: spain}]}

  adios-portugal:
    name: ¡Adiós, Portugal!
    description: Desde primavera de 1813. Juega 4 puntos de operaciones, con 3 puntos más de movimiento.
    group: final
    points: 4
    once: true
    earliest: 20
    replacements: [uk, uk, portugal, portugal]
    event:
      - forced-march: {points: 4, extra: 3}

  cuarteles-de-invierno:
    name: Cuarteles de invierno
    description: >-
      Desde invierno de 1812. Llegan a Lisboa Hope, los Highlanders, la Legión Lusitana y Lagos. Tus unidades del mapa
      recuperan 2 pasos.
    group: final
    points: 2
    once: true
    earliest: 19
    replacements: [uk, portugal]
    event:
      - reinforce: {pieces: [hope, uk-brigade-6, pt-brigade-1, pt-brigade-3], at: lisboa}
      - recover: 2

  incendio-de-san-sebastian:
    name: Incendio de San Sebastián
    description: >-
      Desde primavera de 1813. Cae San Sebastián o Burgos, si tu bando la asedia. España, agraviada, gana 1 PV.
    group: final
    points: 3
    once: true
    earliest: 20
    replacements: [uk, uk, portugal]
    event:
      - surrender: {fortresses: [san-sebastian, burgos]}
      - score: {points: 1, seat: spain}

  captura-de-la-chesapeake:
    name: Captura de la Chesapeake
    description: Desde verano de 1813. La Guerra de 1812 baja 1. Recibe 2 puntos de reemplazo del Reino Unido.
    group: final
    points: 1
    once: true
    earliest: 21
    replacements: [portugal]
    event:
      - shift: {track: war-of-1812, by: -1}
      - replacements: {nations: [uk, uk]}

  los-arapiles:
    name: Los Arapiles
    description: +1 carta de batalla, o +4 con Wellington.
    group: final
    points: 2
    once: true
    timing: battle
    replacements: [uk, portugal]
    event:
      - advantage: {cards: 1}
      - advantage: {cards: 3, general: [wellington]}

  carga-de-garcihernandez:
    name: Carga de Garcihernández
    description: Si atacas en terreno despejado, +2 cartas de batalla.
    group: final
    points: 1
    timing: battle
    replacements: [portugal]
    event:
      - advantage: {cards: 2, when: attacking, terrain: [clear]}
