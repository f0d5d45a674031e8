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
    replacements: {type: list of nations, name: Reemplazos, description: Una nación por cada punto.}
    description:  {type: text, name: Texto}
