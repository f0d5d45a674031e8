name: Campaña, 1808-1814
description: >-
  Junio de 1808. España se levanta en armas, los franceses ocupan las dos capitales y una expedición británica se
  dispone a zarpar.

tracks:
  turn: 1

packs:
  victory: {share: 51, head-start: {spain: 8}}

# Each stack is listed from the bottom up. Whatever is not set up waits in the supply, and arrives by card.
setup:
  # France: the road to Madrid
  bayona:            [fr-pontoneers-1, fr-depot-1, fr-22]
  san-sebastian:     [fr-brigade-4]
  pamplona:          [fr-brigade-5]
  vitoria:           [fr-brigade-12]
  burgos:            [fr-depot-2, fr-1, fr-2, bessieres]
  palencia:          [{piece: fr-30, face: reduced}]
  aranda:            [fr-brigade-11]
  madrid:            [fr-brigade-1, pl-brigade-2, fr-7, fr-5, murat]
  toledo:            [fr-4]

  # The columns sent against Andalusia, Valencia and Saragossa
  cordoba:           [fr-brigade-2, fr-brigade-3, fr-3, {piece: fr-29, face: reduced}, dupont]
  cuenca:            [fr-6, moncey]
  tudela:            [pl-brigade-1, fr-12, verdier]

  # Catalonia
  barcelona:         [fr-depot-4, na-brigade-1, fr-8, it-1, duhesme]
  figueras:          [fr-brigade-6]

  # Portugal
  lisboa:            [fr-depot-3, fr-9, {piece: fr-11, face: reduced}, junot]
  almeida:           [fr-10]
  elvas:             [fr-brigade-7]

  # Spain: the north
  lugo:              [es-brigade-7, es-1, es-2, es-3, blake]
  coruna:            [es-depot-1, {piece: es-4, face: reduced}]
  oviedo:            [{piece: es-5, face: reduced}]
  benavente:         [es-brigade-14, {piece: es-6, face: reduced}, cuesta]
  ciudad-rodrigo:    [es-brigade-8]

  # Aragon, Catalonia and the Levant
  zaragoza:          [es-brigade-3, es-11, palafox]
  gerona:            [es-brigade-4]
  tarragona:         [es-brigade-5]
  busa:              [es-guerrilla-1]
  valencia:          [es-brigade-9, es-13]
  murcia:            [es-12]
  cartagena:         [es-brigade-6]

  # Andalusia and Extremadura
  sevilla:           [es-depot-2, es-brigade-13, es-8, es-9, castanos]
  granada:           [es-brigade-1, es-7, reding]
  cadiz:             [es-brigade-10]
  badajoz:           [{piece: es-14, face: reduced}]

  # Britain and Portugal
  gibraltar:         [uk-brigade-1, uk-brigade-2]
  oporto:            [{piece: pt-1, face: reduced}, bernardim]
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
variables:
  control: {
    pancorbo: france, logrono: france, segovia: france,
    vergara: france,
    olite: france,
    somosierra: france, el-escorial: france, guadalajara: france, ucles: france, ocana: france,
    consuegra: france,
    guarda: france, fundao: france, castelo-branco: france,
    leiria: france, abrantes: france, santarem: france, torres-vedras: france, setubal: france,
    portalegre: france}
