format: 1
id: ulcera
version: 1.0.0
title: La Úlcera Española
description: >-
  La Guerra de la Independencia, de 1808 a 1814, para tres jugadores y con motor de cartas. España y el Reino Unido
  luchan juntos contra Francia, pero cada uno busca su propia victoria.
credits: >-
  Basado en el diseño original de La Úlcera Española, cuyo autor publicó los componentes y no ha intervenido en este
  módulo. Las reglas de juego, la elección de espacios, las fichas y el dibujo se hicieron para Liege. Posiciones de las
  ciudades: GeoNames (CC BY 4.0). Costas y fronteras: Natural Earth (dominio público).
languages: [es, en]
main-scenario: campaign

seats:
  france:  {name: Francia, color: "#2b5ea7"}
  spain:   {name: España, color: "#d9a514"}
  britain: {name: Gran Bretaña, color: "#b83a32"}

lists:
  nations:
    spain:        {name: España, color: "#fbf9f1"}
    uk:           {name: Reino Unido, color: "#c0302b"}
    portugal:     {name: Portugal, color: "#2e7d45"}
    france:       {name: Francia, color: "#2f66c0"}
    poland:       {name: Polonia, color: "#17285f"}
    italy:        {name: Italia, color: "#a6d785"}
    naples:       {name: Nápoles, color: "#7d4e28"}
    rhine:        {name: Rin, color: "#7a4aa8"}
    bavaria:      {name: Baviera, color: "#9fd0f0"}
    prussia:      {name: Prusia, color: "#18181a"}
    afrancesados: {name: Afrancesados, color: "#55585e"}
  countries:
    spain:     {name: España}
    portugal:  {name: Portugal}
    france:    {name: Francia}
    gibraltar: {name: Gibraltar}

attributes:
  regions:
    country: {type: countries, name: País}
    home:    {type: seat, name: Dueño, description: Quien controla sus espacios mientras nadie los tome.}
  spaces:
    vp:       {type: boolean, name: Punto de victoria}
    capital:  {type: boolean, name: Capital}
    port:     {type: boolean, name: Puerto}
    # on-purpose: the published map names these ports, and no card singles them out.
    northern: {type: boolean, name: Puerto del Norte}
    area:     {type: boolean, name: Área de guerrilla}
  fortresses:
    siege: {type: 0..3, default: 0, name: Modificador de asedio}
  pieces:
    nation:     {type: nations, name: Nación}
    type:       {type: [division, brigade, pontoneers, general, depot, army], name: Tipo}
    strength:   {type: 0..3, default: 0, name: Fuerza}
    initiative: {type: 1..3, name: Iniciativa, description: Los puntos de operaciones que cuesta activar al general.}
    tactics:    {type: 1..4, name: Táctica}
    command:    {type: 1..12, name: Mando, description: Cuántas unidades puede llevar el general.}
    # The next three are only printed on the counter.
    arm:        {type: [infantry, cavalry, irregular, engineers], default: infantry, name: Arma}
    caption:    {type: text, name: Rótulo}
    numeral:    {type: 1..99, name: Número}
  cards:
    points:       {type: 1..4, name: Puntos}
    group:        {type: [initial, total, final], name: Grupo}
    once:         {type: boolean, name: Asterisco, description: "Jugada como evento, sale del juego."}
    status:       {type: 0..3, default: 0, name: Estado de guerra, description: Lo que su evento suma al estado de guerra.}
    timing:       {type: [action, battle], default: action, name: Momento}
    earliest:     {type: 0..24, default: 0, name: Primer turno, description: Antes de él no se puede jugar su evento.}
    replacements: {type: list of nations, name: Reemplazos, description: Una nación por cada punto.}
    description:  {type: text, name: Texto}

# The rules. Each pack is described in Liege's docs/pack-reference.md, and "cite" points to the rulebook.
# At the end of a turn they act in this order.
packs:
  calendar:
    track: turn
    last: 24
    winters: [3, 7, 11, 15, 19, 23]
  forces:
    side: {spain: allies, britain: allies}
    reserve: {france: france-reserve, spain: spain-reserve, britain: britain-reserve}
    destroyed: {france: france-destroyed, spain: spain-destroyed, britain: britain-destroyed}
    cite: {losses: 4.4}
  control:
  tracks:
    total-of: {combined-status: war-status}
    status-track: war-status
  card-driven:
    deck: {france: france, spain: spain, britain: britain}
    hand-size: {france: 9, spain: 5, britain: 5}
    order: [spain, france, britain, france]
    rounds: 4
    groups: [initial]
    removed: events
    use-track: card-use
    cite: {uses: 2.3, battle-events: 4.1}
  point-to-point:
    movement: 4
    winter-movement: 3
    cost: {pass: 2}
    nations: {guerrilla: [spain, portugal], navy: [uk, portugal, spain]}
    bridged: [river]
    builders: [pontoneers]
    cite: {activation: 3.1, movement: 3.2, access: 3.3, bridges: 3.4, garrison: 5.3}
  interception:
    hard: [pass, river]
    rough: [forest, marsh, mountain]
    cite: {interception: 3.6, evasion: 3.6}
  battle-cards:
    deck: battle
    wild: [reserve]
    turning: [left-flank, right-flank]
    crushing: [left-flank, right-flank, charge]
    cover: {forest: 1, marsh: 1, mountain: 2}
    barrier: {pass: 1, river: 2}
    cite: {exchange: 4.3, retreat: 4.5}
  siege:
    cite: {fortress: 5.1, siege: 5.2, garrison: 5.3}
  supply:
    sources: {france: [francia]}
    ports: {spain: true, britain: true}
    capitals: {spain: true, britain: true}
    closed: {france: [guerrilla, navy], spain: [guerrilla], britain: [guerrilla]}
  replacements:
    cite: {replacements: 7.1, unsupplied: 6.2}
  redeployment:
    by-sea: {spain: true, britain: true}
    cite: {redeployment: 7.2, unsupplied: 6.2}
  irregulars:
    hunters: [france]
    bands:
      spain: [es-guerrilla-1, es-guerrilla-2, es-guerrilla-3, es-guerrilla-4, es-guerrilla-5, es-guerrilla-6,
              es-guerrilla-7, es-guerrilla-8, es-guerrilla-9, es-guerrilla-10, es-guerrilla-11, es-guerrilla-12]
      britain: [pt-ordenanza-1, pt-ordenanza-2, pt-ordenanza-3, pt-ordenanza-4]
    cite: {areas: 1.3, guerrillas: 7.3}
  army-boxes:
    boxes:
      france: [france-army-1, france-army-2, france-army-3, france-army-4]
      spain: [spain-army-1, spain-army-2, spain-army-3]
      britain: [britain-army-1, britain-army-2]
    marker:
      france-army-1: france-army-1-marker
      france-army-2: france-army-2-marker
      france-army-3: france-army-3-marker
      france-army-4: france-army-4-marker
      spain-army-1: spain-army-1-marker
      spain-army-2: spain-army-2-marker
      spain-army-3: spain-army-3-marker
      britain-army-1: britain-army-1-marker
      britain-army-2: britain-army-2-marker
  victory:
    track: vp
    capital-points: 2
    rout: 4
    challenger: france
    share: 50
    conquest-from: 7
    homeland: [francia, gibraltar]
