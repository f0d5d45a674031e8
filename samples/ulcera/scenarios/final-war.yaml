name: Guerra final, 1812-1814
description: >-
  Primavera de 1812. Valencia ha caído, pero Napoleón mira hacia Rusia y Wellington tiene ya las dos llaves de
  España.

tracks:
  turn: 16
  war-status: {france: 8, spain: 8, britain: 8}
  combined-status: 24
  war-in-europe: 1

# Each stack is listed from the bottom up. Whatever is not set up waits in the supply, and arrives by card.
setup:
  # France: the north
  bayona:            [fr-pontoneers-2, fr-depot-1, {piece: fr-9, face: reduced}]
  san-sebastian:     [fr-brigade-4]
  pamplona:          [fr-brigade-5]
  vitoria:           [fr-brigade-12, fr-2]
  burgos:            [fr-depot-2, fr-brigade-8]
  santona:           [fr-brigade-10]
  oviedo:            [fr-23]
  astorga:           [fr-brigade-7]

  # The Army of Portugal
  salamanca:         [fr-pontoneers-1, fr-27, fr-28, fr-16, {piece: fr-32, face: reduced}, marmont]
  valladolid:        [fr-depot-3, fr-1, clauzel]
  avila:             [{piece: fr-17, face: reduced}]
  almaraz:           [pr-brigade-1]

  # The centre
  madrid:            [af-brigade-1, af-brigade-2, fr-22, jourdan, joseph]
  guadalajara:       [it-brigade-1]
  toledo:            [{piece: af-1, face: reduced}]
  valdepenas:        [rh-brigade-1, rh-brigade-2]

  # Andalusia
  sevilla:           [fr-depot-4, fr-20, fr-31, soult]
  lebrija:           [fr-15, {piece: fr-13, face: reduced}]
  llerena:           [{piece: fr-19, face: reduced}]
  cordoba:           [fr-brigade-11]
  granada:           [rh-1]
  malaga:            [{piece: fr-21, face: reduced}]

  # Aragon, Valencia and Catalonia
  valencia:          [fr-depot-5, fr-25, fr-26, suchet]
  sagunto:           [na-brigade-1]
  zaragoza:          [it-3, reille]
  tortosa:           [{piece: fr-6, face: reduced}]
  tarragona:         [it-brigade-2]
  lerida:            [af-brigade-3]
  barcelona:         [fr-8]
  gerona:            [fr-24]
  figueras:          [fr-brigade-6]

  # Spain
  cadiz:             [es-depot-1, es-brigade-1, uk-brigade-4, es-9]
  tarifa:            [es-brigade-10, uk-brigade-8]
  ronda:             [es-5, ballesteros]
  caceres:           [es-20, {piece: es-26, face: reduced}]
  ciudad-rodrigo:    [es-brigade-8, es-21]
  villafranca:       [es-18, {piece: es-16, face: reduced}, castanos]
  coruna:            [es-depot-2, es-brigade-7]
  murcia:            [es-10, odonnell]
  alicante:          [es-brigade-9, es-24]
  cartagena:         [es-brigade-6]
  vich:              [es-19, lacy]

  # Guerrillas
  busa:              [es-guerrilla-1]
  alto-tajo:         [es-guerrilla-2]
  roncal:            [es-guerrilla-3]
  la-demanda:        [es-guerrilla-4]
  sierra-de-francia: [es-guerrilla-5]
  liebana:           [es-guerrilla-6]
  montes-de-toledo:  [es-guerrilla-7]
  grazalema:         [es-guerrilla-9]
  maestrazgo:        [es-guerrilla-10]
  sierra-morena:     [es-guerrilla-11]

  # Britain and Portugal
  badajoz:           [uk-pontoneers-1, pt-brigade-4, es-brigade-12, {piece: uk-3, face: reduced}, uk-4, uk-5, {piece: uk-8, face: reduced}, wellington]
  elvas:             [uk-depot-2, uk-1, uk-6, uk-10, graham]
  merida:            [uk-2, pt-2, hill]
  portalegre:        [pt-brigade-5, uk-brigade-10, uk-7, beresford]
  almeida:           [uk-depot-3, pt-brigade-7]
  lisboa:            [pt-depot-1, uk-depot-1, uk-brigade-7, pt-3]
  braganza:          [pt-brigade-2, pt-brigade-8, silveira]
  gibraltar:         [uk-brigade-1]
  barroso:           [pt-ordenanza-1]
  serra-da-estrela:  [pt-ordenanza-3]

  # Boxes
  france-reserve:    [fr-11, fr-brigade-13]
  france-destroyed:  [fr-3, fr-4, fr-5, fr-29, fr-14, fr-10, fr-18, fr-brigade-3, fr-brigade-9, it-1, na-1, rh-2]
  spain-reserve:     [freire, es-23, es-22, es-pontoneers-1]
  spain-destroyed:   [es-1, es-2, es-3, es-4, es-6, es-17, es-7, es-8, es-11, es-13, es-brigade-3, es-brigade-4, es-brigade-5]
  britain-reserve:   [uk-brigade-5, pt-brigade-6]
  britain-destroyed: [uk-9, uk-brigade-9, pt-1, pt-4]

# A space belongs to its region's home seat, unless pieces stand there or it is listed here.
variables:
  control: {
    gijon: france, llanes: france,
    leon: france, sahagun: france, benavente: france, rioseco: france, zamora: france, bejar: france,
    santander: france, reinosa: france, espinosa: france, herrera: france, pancorbo: france, logrono: france,
      palencia: france, medina-del-campo: france, aranda: france, almazan: france, cuellar: france, segovia: france,
    bilbao: france, vergara: france,
    olite: france, tudela: france,
    jaca: france, ejea: france, huesca: france, barbastro: france, mequinenza: france, belchite: france,
      alcaniz: france, calatayud: france, calamocha: france, montalban: france, teruel: france,
    hostalrich: france, cervera: france, mora: france,
    somosierra: france, el-escorial: france, siguenza: france, ucles: france, ocana: france, talavera: france,
      requena: france,
    consuegra: france, tomelloso: france, ciudad-real: france, almaden: france,
    badajoz: britain, merida: spain,
    morella: france, peniscola: france, castellon: france, jerica: france, jativa: france, denia: france,
    bailen: france, ubeda: france, jaen: france, montoro: france, fuente-obejuna: france, lucena: france,
      ecija: france, osuna: france, santa-olalla: france, cadiz: spain, medina-sidonia: france, tarifa: spain,
    antequera: france, motril: france, guadix: france, baza: france}

packs:
  card-driven: {groups: [initial, total, final], retired: [initial, total]}
  victory: {share: 40, head-start: {spain: 6}}
