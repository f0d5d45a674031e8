name: Campaña, 1808-1814
description: >-
  Junio de 1808. España se levanta en armas, los franceses ocupan las dos capitales y una expedición británica se
  dispone a zarpar.

tracks:
  turn: 1

# Whatever is not set up waits in the supply, and arrives by card.
setup:
  # France: the road to Madrid
  bayona:            [fr-22, fr-pontoneers-1, fr-depot-1]
  san-sebastian:     [fr-brigade-4]
  pamplona:          [fr-brigade-5]
  vitoria:           [fr-brigade-12]
  burgos:            [bessieres, fr-1, fr-2, fr-depot-2]
  palencia:          [{piece: fr-30, face: reduced}]
  aranda:            [fr-brigade-11]
  madrid:            [murat, fr-7, fr-5, fr-brigade-1, pl-brigade-2]
  toledo:            [fr-4]

  # The columns sent against Andalusia, Valencia and Saragossa
  cordoba:           [dupont, fr-3, {piece: fr-29, face: reduced}, fr-brigade-2, fr-brigade-3]
  cuenca:            [moncey, fr-6]
  tudela:            [verdier, fr-12, pl-brigade-1]

  # Catalonia
  barcelona:         [duhesme, fr-8, it-1, na-brigade-1]
  figueras:          [fr-brigade-6]

  # Portugal
  lisboa:            [junot, fr-9, {piece: fr-11, face: reduced}, fr-depot-3]
  almeida:           [fr-10]
  elvas:             [fr-brigade-7]

  # Spain: the north
  lugo:              [blake, es-1, es-2, es-3, es-brigade-7]
  coruna:            [{piece: es-4, face: reduced}, es-depot-1]
  oviedo:            [{piece: es-5, face: reduced}]
  benavente:         [cuesta, {piece: es-6, face: reduced}, es-brigade-14]
  ciudad-rodrigo:    [es-brigade-8]

  # Aragon, Catalonia and the Levant
  zaragoza:          [palafox, es-11, es-brigade-3]
  gerona:            [es-brigade-4]
  tarragona:         [es-brigade-5]
  busa:              [es-guerrilla-1]
  valencia:          [es-13, es-brigade-9]
  murcia:            [es-12]
  cartagena:         [es-brigade-6]

  # Andalusia and Extremadura
  sevilla:           [castanos, es-8, es-9, es-brigade-13, es-depot-2]
  granada:           [reding, es-7, es-brigade-1]
  cadiz:             [es-brigade-10]
  badajoz:           [{piece: es-14, face: reduced}]

  # Britain and Portugal
  gibraltar:         [uk-brigade-1, uk-brigade-2]
  oporto:            [bernardim, {piece: pt-1, face: reduced}]
  chaves:            [pt-brigade-2]
  faro:              [pt-brigade-3]
  barroso:           [pt-ordenanza-1]

  # Boxes
  france-reserve:    [joseph, pl-2]
  spain-reserve:     [es-10, es-brigade-2, es-pontoneers-1]
  spain-destroyed:   [es-15, es-25, es-brigade-12, es-guerrilla-8]
  britain-reserve:   [wellington, uk-1, uk-2, uk-brigade-3, uk-depot-1]
  britain-destroyed: [pt-4, pt-brigade-1, pt-brigade-6, pt-ordenanza-3]

# A space belongs to its region's home seat, unless pieces stand there or it is listed here.
# variables:
#   control: {
#     pancorbo: france, logrono: france, segovia: france,
#     vergara: france,
#     olite: france,
#     somosierra: france, el-escorial: france, guadalajara: france, ucles: france, ocana: france,
#     consuegra: france,
#     guarda: france, fundao: france, castelo-branco: france,
#     leiria: france, abrantes: france, santarem: france, torres-vedras: france, setubal: france,
#     portalegre: france}
