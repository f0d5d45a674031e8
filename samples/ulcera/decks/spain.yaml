name: Cartas de España
owner: spain
layout: strategy
back: spain-back

# A piece arrives only if it is waiting or destroyed, and goes to the reserve if its town is not friendly.
cards:
  # Initial War, 1808 and 1809
  dos-de-mayo:
    name: Dos de Mayo
    description: Francia pierde 1 paso en Castilla la Nueva. Levanta 2 partidas.
    group: initial
    points: 3
    once: true
    status: 2
    replacements: [spain, spain, spain, spain]
    event:
      - losses: {steps: 1, seat: france, regions: [castilla-la-nueva]}
      - raise-bands: 2

  junta-central:
    name: La Junta Central
    description: Desde otoño de 1808. Llegan a Sevilla Areizaga, Del Parque, la división 17, Penne y el depósito 3.
    group: initial
    points: 4
    once: true
    status: 2
    earliest: 2
    replacements: [spain, spain, spain, spain, spain]
    event:
      - reinforce: {pieces: [areizaga, del-parque, es-17, es-26, es-depot-3], at: sevilla}

  regreso-de-dinamarca:
    name: Regreso de Dinamarca
    description: >-
      Desde otoño de 1808. Llegan a Santander La Romana, las divisiones 16 y 18 y el regimiento de la Princesa.
    group: initial
    points: 3
    once: true
    status: 1
    earliest: 2
    replacements: [spain, spain, spain, spain]
    event:
      - reinforce: {pieces: [la-romana, es-16, es-18, es-brigade-11], at: santander}

  defensa-de-gerona:
    name: Defensa de Gerona
    description: Llegan a Gerona Álvarez de Castro, O'Donnell y la división 19.
    group: initial
    points: 2
    once: true
    replacements: [spain, spain, spain]
    event:
      - reinforce: {pieces: [alvarez, odonnell, es-19], at: gerona}

  agustina-de-aragon:
    name: Agustina de Aragón
    description: Quita los marcadores de un asedio enemigo. Una unidad tuya del mapa recupera 1 paso.
    group: initial
    points: 2
    replacements: [spain, spain, spain]
    event:
      - repel
      - recover: 1

  corso-terrestre:
    name: El corso terrestre
    description: Desde primavera de 1809. Levanta 3 partidas.
    group: initial
    points: 3
    once: true
    status: 1
    earliest: 4
    replacements: [spain, spain, spain, spain]
    event:
      - raise-bands: 3

  intrigas-en-paris:
    name: Intrigas en París
    description: Desde invierno de 1808. Se va Napoleón. Francia descarta 1 carta al azar.
    group: initial
    points: 2
    earliest: 3
    replacements: [spain, spain, spain]
    event:
      - withdraw: {pieces: [napoleon]}
      - discard-cards: {count: 1, seat: france}

  reconquista-de-vigo:
    name: Reconquista de Vigo
    description: >-
      Desde primavera de 1809. Francia pierde 1 paso en Galicia. Toma Vigo, Coruña, Ferrol y Ribadeo, salvo donde haya
      unidades enemigas.
    group: initial
    points: 2
    once: true
    earliest: 4
    replacements: [spain, spain, spain]
    event:
      - losses: {steps: 1, seat: france, regions: [galicia]}
      - take-control: {spaces: [vigo, coruna, ferrol, ribadeo]}

  cadiz-cierra-sus-puertas:
    name: Cádiz cierra sus puertas
    description: No entra guarnición británica. Si tu bando controla Cádiz, ganas 1 PV.
    group: initial
    points: 1
    once: true
    replacements: [spain, spain]
    event:
      - when: {holds: [cadiz], then: [score: 1]}

  plata-de-america:
    name: La plata de América
    description: Recibe 2 puntos de reemplazo. Juega 2 puntos de redespliegue.
    group: initial
    points: 3
    replacements: [spain, spain, spain, spain]
    event:
      - replacements: {nations: [spain, spain]}
      - redeployment: 2

  jornada-de-bailen:
    name: La jornada de Bailén
    description: +2 cartas de batalla, y el enemigo roba 2 menos.
    group: initial
    points: 4
    once: true
    status: 1
    timing: battle
    replacements: [spain, spain, spain, spain, spain]
    event:
      - advantage: {cards: 2, enemy-cards: -2}

  tambor-del-bruc:
    name: El tambor del Bruc
    description: Si defiendes en montaña o bosque, +2 cartas de batalla.
    group: initial
    points: 1
    timing: battle
    replacements: [spain, spain]
    event:
      - advantage: {cards: 2, when: defending, terrain: [mountain, forest]}

  # Total War, 1810 and 1811
  cortes-de-cadiz:
    name: Las Cortes de Cádiz
    description: Roba 1 carta. Si tu bando controla Cádiz, ganas 2 PV.
    group: total
    points: 4
    once: true
    status: 2
    replacements: [spain, spain, spain, spain, spain]
    event:
      - draw-cards: 1
      - when: {holds: [cadiz], then: [score: 2]}

  marcha-de-alburquerque:
    name: La marcha de Alburquerque
    description: Llegan a Cádiz Alburquerque y la división 21. Juega 3 puntos de redespliegue.
    group: total
    points: 2
    once: true
    status: 1
    replacements: [spain, spain, spain]
    event:
      - reinforce: {pieces: [alburquerque, es-21], at: cadiz}
      - redeployment: 3

  consejo-de-regencia:
    name: Consejo de Regencia
    description: Llegan a Cádiz Freire, Lacy, Ballesteros, la división 20, Henestrosa y el depósito 3.
    group: total
    points: 4
    once: true
    status: 1
    replacements: [spain, spain, spain, spain, spain]
    event:
      - reinforce: {pieces: [freire, lacy, ballesteros, es-20, es-25, es-depot-3], at: cadiz}

  whittingham-y-roche:
    name: Whittingham y Roche
    description: Llegan a Alicante las divisiones 23 y 24. Las paga Gran Bretaña, que gana 1 PV.
    group: total
    points: 2
    once: true
    replacements: [spain, spain, spain]
    event:
      - reinforce: {pieces: [es-23, es-24], at: alicante}
      - score: {points: 1, seat: britain}

  golpes-del-empecinado:
    name: Golpes del Empecinado
    description: Juega 4 puntos de guerrilla.
    group: total
    points: 2
    replacements: [spain, spain, spain]
    event:
      - guerrilla: 4

  sorpresa-de-arlaban:
    name: Sorpresa de Arlabán
    description: Se vacían los depósitos de Francia en el mapa. Levanta 1 partida.
    group: total
    points: 3
    once: true
    status: 1
    replacements: [spain, spain, spain, spain]
    event:
      - empty-depots: france
      - raise-bands: 1

  la-rovirada:
    name: La Rovirada
    description: Francia pierde 1 paso en Cataluña. Toma Figueras si no hay en ella unidades enemigas.
    group: total
    points: 2
    once: true
    replacements: [spain, spain, spain]
    event:
      - losses: {steps: 1, seat: france, regions: [cataluna]}
      - take-control: {spaces: [figueras]}

  expedicion-cantabra:
    name: La expedición cántabra
    description: Toma Ribadeo, Gijón y Santander, salvo donde haya unidades enemigas. Llega a Gijón la división 22.
    group: total
    points: 3
    once: true
    replacements: [spain, spain, spain, spain]
    event:
      - take-control: {spaces: [ribadeo, gijon, santander]}
      - reinforce: {pieces: [es-22], at: gijon}

  alistamiento-general:
    name: Alistamiento general
    description: Llegan a la reserva la Princesa, los Garrochistas y los Carabineros. Recibe 4 puntos de reemplazo.
    group: total
    points: 3
    once: true
    status: 1
    replacements: [spain, spain, spain, spain]
    event:
      - reinforce: {pieces: [es-brigade-11, es-brigade-13, es-brigade-14]}
      - replacements: {nations: [spain, spain, spain, spain]}

  ano-del-hambre:
    name: El año del hambre
    description: Desde otoño de 1811. Cada fuerza de Francia en Castilla la Nueva o La Mancha tira por desgaste.
    group: total
    points: 3
    once: true
    earliest: 14
    replacements: [spain, spain, spain, spain]
    event:
      - attrition: {seat: france, regions: [castilla-la-nueva, la-mancha]}

  zayas-en-la-albuera:
    name: Zayas en La Albuera
    description: Si defiendes, +3 cartas de batalla.
    group: total
    points: 1
    once: true
    timing: battle
    replacements: [spain, spain]
    event:
      - advantage: {cards: 3, when: defending}

  lanceros-del-charro:
    name: Los lanceros del Charro
    description: El enemigo roba 1 carta de batalla menos.
    group: total
    points: 1
    timing: battle
    replacements: [spain, spain]
    event:
      - advantage: {enemy-cards: -1}

  # Final War, 1812 to 1814
  viva-la-pepa:
    name: ¡Viva la Pepa!
    description: Ganas 2 PV. Levanta 1 partida.
    group: final
    points: 4
    once: true
    status: 1
    replacements: [spain, spain, spain, spain, spain]
    event:
      - score: 2
      - raise-bands: 1

  tratado-de-velikie-luki:
    name: Tratado de Velikie Luki
    description: Desde verano de 1812. Alianza con Rusia. La Guerra en Europa sube 1.
    group: final
    points: 3
    once: true
    earliest: 17
    replacements: [spain, spain, spain, spain]
    event:
      - shift: {track: war-in-europe}

  reserva-de-andalucia:
    name: La reserva de Andalucía
    description: Llegan a Cádiz las divisiones 12, 14 y 15, Henestrosa y el depósito 3, si no están en juego.
    group: final
    points: 4
    once: true
    replacements: [spain, spain, spain, spain, spain]
    event:
      - reinforce: {pieces: [es-12, es-14, es-15, es-25, es-depot-3], at: cadiz}

  protesta-de-ballesteros:
    name: Protesta de Ballesteros
    description: Desde otoño de 1812. No servirá a un inglés. Se va Ballesteros. Ganas 1 PV, y Gran Bretaña pierde 1.
    group: final
    points: 2
    once: true
    earliest: 18
    replacements: [spain, spain, spain]
    event:
      - withdraw: {pieces: [ballesteros]}
      - score: 1
      - score: {points: -1, seat: britain}

  mina-toma-tafalla:
    name: Mina toma Tafalla
    description: Francia pierde 1 paso en Navarra, Aragón o Vascongadas. Juega 2 puntos de guerrilla.
    group: final
    points: 3
    replacements: [spain, spain, spain, spain]
    event:
      - losses: {steps: 1, seat: france, regions: [navarra, aragon, vascongadas]}
      - guerrilla: 2

  reglamento-de-partidas:
    name: Reglamento de partidas
    description: >-
      Llegan a la reserva las Guardias Españolas, la Princesa, los Garrochistas y los Carabineros. Levanta 2 partidas.
    group: final
    points: 2
    once: true
    replacements: [spain, spain, spain]
    event:
      - reinforce: {pieces: [es-brigade-2, es-brigade-11, es-brigade-13, es-brigade-14]}
      - raise-bands: 2

  bloqueo-de-pamplona:
    name: Bloqueo de Pamplona
    description: Cae Pamplona, Zaragoza o Astorga, si tu bando la asedia.
    group: final
    points: 3
    once: true
    replacements: [spain, spain, spain, spain]
    event:
      - surrender: {fortresses: [pamplona, zaragoza, astorga]}

  ardid-de-van-halen:
    name: El ardid de Van Halen
    description: >-
      Desde otoño de 1813. Francia pierde 2 pasos en Cataluña o Aragón. Toma Lérida y Mequinenza, salvo donde haya
      unidades enemigas.
    group: final
    points: 1
    once: true
    earliest: 22
    replacements: [spain, spain]
    event:
      - losses: {steps: 2, seat: france, regions: [cataluna, aragon]}
      - take-control: {spaces: [lerida, mequinenza]}

  vuelve-el-deseado:
    name: Vuelve el Deseado
    description: Desde invierno de 1813. Si tu bando controla Madrid, ganas 3 PV; si no, 1.
    group: final
    points: 3
    once: true
    earliest: 23
    replacements: [spain, spain, spain, spain]
    event:
      - when: {holds: [madrid], then: [score: 3], instead: [score: 1]}

  fin-del-sitio-de-cadiz:
    name: Fin del sitio de Cádiz
    description: Desde verano de 1812. Tus unidades del mapa recuperan 2 pasos. Juega 2 puntos de operaciones.
    group: final
    points: 2
    once: true
    earliest: 17
    replacements: [spain, spain, spain]
    event:
      - recover: 2
      - operations: 2

  altos-de-san-marcial:
    name: San Marcial
    description: Si defiendes, +2 cartas de batalla, o +4 con Freire.
    group: final
    points: 2
    once: true
    timing: battle
    replacements: [spain, spain, spain]
    event:
      - advantage: {cards: 2, when: defending}
      - advantage: {cards: 2, when: defending, general: [freire]}

  morillo-en-la-puebla:
    name: Morillo en La Puebla
    description: Si atacas, +2 cartas de batalla.
    group: final
    points: 1
    timing: battle
    replacements: [spain, spain]
    event:
      - advantage: {cards: 2, when: attacking}
