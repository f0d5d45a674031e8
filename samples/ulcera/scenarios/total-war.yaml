name: Guerra a ultranza, 1810-1812
description: >-
  Primavera de 1810. Andalucía ha caído, Cádiz resiste y Masséna reúne un ejército para echar a Wellington al mar.

tracks:
  turn: 8
  war-status: {france: 4, spain: 4, britain: 4}
  combined-status: 12

# Each stack is listed from the bottom up. Whatever is not set up waits in the supply, and arrives by card.
setup:
  # France: the north
  bayona:            [fr-pontoneers-2, fr-depot-1, fr-28]
  san-sebastian:     [fr-brigade-4]
  pamplona:          [fr-brigade-5, reille]
  vitoria:           [fr-brigade-12]
  burgos:            [fr-depot-2, fr-brigade-1, fr-brigade-8]
  santander:         [fr-brigade-10]
  oviedo:            [fr-23]

  # The Army of Portugal
  valladolid:        [fr-pontoneers-1, fr-1, fr-32, massena]
  salamanca:         [fr-depot-3, fr-16, fr-17, fr-10, ney]
  leon:              [fr-11, junot]
  plasencia:         [fr-18]

  # The centre
  madrid:            [af-brigade-1, af-brigade-2, fr-22, joseph]
  guadalajara:       [rh-brigade-1]
  toledo:            [{piece: af-1, face: reduced}]
  valdepenas:        [rh-1]

  # Andalusia
  sevilla:           [fr-depot-4, fr-19, fr-20, soult]
  lebrija:           [fr-brigade-2, fr-13, fr-15, victor]
  cordoba:           [fr-brigade-11]
  granada:           [fr-21, {piece: fr-31, face: reduced}]
  malaga:            [pl-1]

  # Aragon and Catalonia
  zaragoza:          [pl-brigade-1, fr-6, fr-26, pl-2, suchet]
  jaca:              [fr-brigade-6]
  gerona:            [fr-24, it-2, {piece: na-1, face: reduced}, macdonald]
  figueras:          [rh-brigade-3]
  barcelona:         [it-brigade-1, fr-8]

  # Spain
  cadiz:             [es-depot-1, es-brigade-1, uk-brigade-4, es-6, es-17, alburquerque]
  badajoz:           [es-16, {piece: es-21, face: reduced}, la-romana]
  aracena:           [{piece: es-5, face: reduced}, ballesteros]
  ciudad-rodrigo:    [es-brigade-8, {piece: es-2, face: reduced}]
  astorga:           [es-brigade-7]
  lugo:              [es-18]
  murcia:            [es-10, {piece: es-26, face: reduced}, blake]
  cartagena:         [es-brigade-6]
  valencia:          [es-brigade-9, es-13]
  tarragona:         [es-depot-2, es-brigade-5, es-19, odonnell]
  lerida:            [es-brigade-4]
  tortosa:           [es-brigade-12]
  tarifa:            [es-brigade-10]

  # Guerrillas
  busa:              [es-guerrilla-1]
  alto-tajo:         [es-guerrilla-2]
  roncal:            [es-guerrilla-3]
  la-demanda:        [es-guerrilla-4]
  sierra-de-francia: [es-guerrilla-5]
  liebana:           [es-guerrilla-6]
  grazalema:         [es-guerrilla-9]

  # Britain and Portugal
  viseu:             [uk-pontoneers-1, uk-1, uk-3, uk-4, uk-10, wellington]
  guarda:            [pt-brigade-6, uk-8]
  almeida:           [pt-brigade-5]
  portalegre:        [uk-2, pt-2, hill]
  abrantes:          [pt-brigade-1, pt-3, beresford]
  elvas:             [pt-brigade-3]
  lisboa:            [uk-depot-1, uk-brigade-5, uk-brigade-7]
  coimbra:           [uk-depot-2, pt-brigade-4]
  oporto:            [pt-brigade-7]
  chaves:            [pt-brigade-2, silveira]
  gibraltar:         [uk-brigade-1]
  barroso:           [pt-ordenanza-1]
  serra-da-estrela:  [pt-ordenanza-3]

  # Boxes
  france-reserve:    [mortier, it-3, rh-brigade-2]
  france-destroyed:  [fr-3, fr-4, fr-5, fr-29, fr-14, fr-brigade-3, it-1, rh-2]
  spain-reserve:     [castanos, lacy, es-pontoneers-1]
  spain-destroyed:   [es-1, es-3, es-4, es-7, es-8, es-9, es-11, es-12, es-14, es-15, es-brigade-3, es-brigade-2]
  britain-reserve:   [graham, uk-5]
  britain-destroyed: [uk-9, uk-brigade-9, pt-1, pt-4]

# A space belongs to its region's home seat, unless pieces stand there or it is listed here.
variables:
  control: {
    gijon: france, llanes: france,
    sahagun: france, benavente: france, rioseco: france, zamora: france, bejar: france,
    santona: france, reinosa: france, espinosa: france, herrera: france, pancorbo: france, logrono: france,
      palencia: france, medina-del-campo: france, aranda: france, soria: france, almazan: france, cuellar: france,
      segovia: france, avila: france,
    bilbao: france, vergara: france,
    olite: france, tudela: france,
    ejea: france, huesca: france, barbastro: france, belchite: france, alcaniz: france, calatayud: france,
    hostalrich: france,
    somosierra: france, el-escorial: france, siguenza: france, ucles: france, ocana: france, talavera: france,
    consuegra: france, tomelloso: france, ciudad-real: france, almaden: france,
    almaraz: france,
    bailen: france, ubeda: france, jaen: france, montoro: france, lucena: france, ecija: france, osuna: france,
      santa-olalla: france, cadiz: spain, medina-sidonia: france,
    antequera: france, ronda: france, motril: france, guadix: france}

packs:
  calendar: {last: 16}
  card-driven: {groups: [initial, total], retired: [initial]}
  victory: {share: 48, head-start: {britain: 2}}
