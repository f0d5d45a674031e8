name: Guerra a ultranza, 1810-1812
description: >-
  Primavera de 1810. Andalucía ha caído, Cádiz resiste y Masséna reúne un ejército para echar a Wellington al mar.

tracks:
  turn: 8
  war-status: {france: 4, spain: 4, britain: 4}
  combined-status: 12

# Whatever is not set up waits in the supply, and arrives by card.
setup:
  # France: the north
  bayona:            [fr-28, fr-pontoneers-2, fr-depot-1]
  san-sebastian:     [fr-brigade-4]
  pamplona:          [reille, fr-brigade-5]
  vitoria:           [fr-brigade-12]
  burgos:            [fr-brigade-1, fr-brigade-8, fr-depot-2]
  santander:         [fr-brigade-10]
  oviedo:            [fr-23]

  # The Army of Portugal
  valladolid:        [massena, fr-1, fr-32, fr-pontoneers-1]
  salamanca:         [ney, fr-16, fr-17, fr-10, fr-depot-3]
  leon:              [junot, fr-11]
  plasencia:         [fr-18]

  # The centre
  madrid:            [joseph, fr-22, af-brigade-1, af-brigade-2]
  guadalajara:       [rh-brigade-1]
  toledo:            [{piece: af-1, face: reduced}]
  valdepenas:        [rh-1]

  # Andalusia
  sevilla:           [soult, fr-19, fr-20, fr-depot-4]
  lebrija:           [victor, fr-13, fr-15, fr-brigade-2]
  cordoba:           [fr-brigade-11]
  granada:           [fr-21, {piece: fr-31, face: reduced}]
  malaga:            [pl-1]

  # Aragon and Catalonia
  zaragoza:          [suchet, fr-6, fr-26, pl-2, pl-brigade-1]
  jaca:              [fr-brigade-6]
  gerona:            [macdonald, fr-24, it-2, {piece: na-1, face: reduced}]
  figueras:          [rh-brigade-3]
  barcelona:         [fr-8, it-brigade-1]

  # Spain
  cadiz:             [alburquerque, es-6, es-17, es-brigade-1, es-depot-1, uk-brigade-4]
  badajoz:           [la-romana, es-16, {piece: es-21, face: reduced}]
  aracena:           [ballesteros, {piece: es-5, face: reduced}]
  ciudad-rodrigo:    [{piece: es-2, face: reduced}, es-brigade-8]
  astorga:           [es-brigade-7]
  lugo:              [es-18]
  murcia:            [blake, es-10, {piece: es-26, face: reduced}]
  cartagena:         [es-brigade-6]
  valencia:          [es-13, es-brigade-9]
  tarragona:         [odonnell, es-19, es-brigade-5, es-depot-2]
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
  viseu:             [wellington, uk-1, uk-3, uk-4, uk-10, uk-pontoneers-1]
  guarda:            [uk-8, pt-brigade-6]
  almeida:           [pt-brigade-5]
  portalegre:        [hill, uk-2, pt-2]
  abrantes:          [beresford, pt-3, pt-brigade-1]
  elvas:             [pt-brigade-3]
  lisboa:            [uk-brigade-5, uk-brigade-7, uk-depot-1]
  coimbra:           [pt-brigade-4, uk-depot-2]
  oporto:            [pt-brigade-7]
  chaves:            [silveira, pt-brigade-2]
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
# variables:
#   control: {
#     gijon: france, llanes: france,
#     sahagun: france, benavente: france, rioseco: france, zamora: france, bejar: france,
#     santona: france, reinosa: france, espinosa: france, herrera: france, pancorbo: france, logrono: france,
#       palencia: france, medina-del-campo: france, aranda: france, soria: france, almazan: france, cuellar: france,
#       segovia: france, avila: france,
#     bilbao: france, vergara: france,
#     olite: france, tudela: france,
#     ejea: france, huesca: france, barbastro: france, belchite: france, alcaniz: france, calatayud: france,
#     hostalrich: france,
#     somosierra: france, el-escorial: france, siguenza: france, ucles: france, ocana: france, talavera: france,
#     consuegra: france, tomelloso: france, ciudad-real: france, almaden: france,
#     almaraz: france,
#     bailen: france, ubeda: france, jaen: france, montoro: france, lucena: france, ecija: france, osuna: france,
#       santa-olalla: france, cadiz: spain, medina-sidonia: france,
#     antequera: france, ronda: france, motril: france, guadix: france}
