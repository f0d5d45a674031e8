name: La península ibérica
size: [5280, 4320]
image: art/iberia.svg
lettering: 28

terrain:
  clear:    {name: Despejado, color: "#f3e7c3"}
  forest:   {name: Bosque, color: "#93bb78"}
  mountain: {name: Montaña, color: "#b98f62"}
  marsh:    {name: Marisma, color: "#b5dfe8"}

connection-kinds:
  normal:    {name: Camino, color: "#2b2723", width: 4}
  pass:      {name: Paso de montaña, color: "#a05a1c", width: 9}
  river:     {name: Cruce de río, color: "#1d6fc4", width: 8}
  guerrilla: {name: Senda de guerrilla, color: "#c62828", width: 4, dashed: true}
  navy:      {name: Marina Real, color: "#1d6fc4", width: 6, dashed: true}

# The published symbols. A space gets every style that fits it, and the later one wins.
styles:
  town:     {name: Ciudad, shape: square, size: 74, border: region, border-width: 7, lettering: 27}
  fortress: {name: Fortaleza, when: {fortress: true}, shape: star, size: 114}
  siege:    {name: Modificador de asedio, when: {siege: [1, 2, 3]}, text: "{siege}"}
  vp:       {name: Punto de victoria, when: {vp: true}, border: "#e01414", border-width: 9, lettering: 36,
             badge: {fill: region, size: 30}}
  capital:  {name: Capital, when: {capital: true}, lettering: 48, badge: {fill: "#7c1d1a", art: art/crown.svg, size: 46}}
  port:     {name: Puerto, when: {port: true}, badge: {fill: "#1d5fae", art: art/anchor.svg, size: 40}}
  spanish-area:    {name: Área de guerrilla española, when: {area: true}, shape: oval, size: 112, fill: white,
                    border-width: 4, lettering: 24}
  portuguese-area: {name: Área de guerrilla portuguesa, when: {area: true, country: portugal}, fill: "#4fa45a"}

legend: {name: Leyenda, area: [110, 3770, 1500, 440]}

inscriptions:
  - {text: La Úlcera Española, in: [150, 160, 1040, 150], size: 108, bold: true, color: "#9c2a24"}
  - {text: Guerra de la Independencia · 1808-1814, in: [150, 378, 1040, 56], size: 44, color: "#3b3328"}
  - {text: 0, in: [240, 482, 60, 36], size: 26}
  - {text: 100, in: [630, 482, 80, 36], size: 26}
  - {text: 200 km, in: [1010, 482, 120, 36], size: 26}
  - {text: Océano Atlántico, in: [140, 2520, 420, 160], size: 60, color: &sea "#4f8595"}
  - {text: Mar Cantábrico, in: [2330, 630, 760, 70], size: 56, color: *sea}
  - {text: Mar Mediterráneo, in: [4450, 2030, 640, 80], size: 60, color: *sea}
  - {text: Francia, in: [4530, 400, 500, 90], size: 72, bold: true, color: "#a6a79f"}

regions:
  galicia:           {name: Galicia,            color: "#1f8a9e", country: spain, home: spain}
  asturias:          {name: Asturias,           color: "#7a4fa3", country: spain, home: spain}
  leon:              {name: León,               color: "#d08a1d", country: spain, home: spain}
  castilla-la-vieja: {name: Castilla la Vieja,  color: "#8a5a2b", country: spain, home: spain}
  vascongadas:       {name: Vascongadas,        color: "#2f7d4f", country: spain, home: spain}
  navarra:           {name: Navarra,            color: "#b0529a", country: spain, home: spain}
  aragon:            {name: Aragón,             color: "#d9701e", country: spain, home: spain}
  cataluna:          {name: Cataluña,           color: "#a8961a", country: spain, home: spain}
  castilla-la-nueva: {name: Castilla la Nueva,  color: "#8e3b78", country: spain, home: spain}
  la-mancha:         {name: La Mancha,          color: "#6d7f2a", country: spain, home: spain}
  extremadura:       {name: Extremadura,        color: "#2e8577", country: spain, home: spain}
  valencia:          {name: Valencia,           color: "#3c78b5", country: spain, home: spain}
  murcia:            {name: Murcia,             color: "#c2608a", country: spain, home: spain}
  andalucia:         {name: Andalucía,          color: "#c98f12", country: spain, home: spain}
  granada:           {name: Granada,            color: "#6650a8", country: spain, home: spain}
  gibraltar:         {name: Gibraltar,          color: "#c62828", country: gibraltar, home: britain}
  norte-de-portugal: {name: Norte de Portugal,  color: "#62c254", country: portugal, home: britain}
  beira:             {name: Beira,              color: "#62c254", country: portugal, home: britain}
  estremadura:       {name: Estremadura,        color: "#62c254", country: portugal, home: britain}
  alentejo:          {name: Alentejo y Algarve, color: "#62c254", country: portugal, home: britain}
  francia:           {name: Francia,            color: "#1d3480", country: france, home: france}

# Each town is at its true position in a Lambert conformal conic projection (parallels 37.5 and 43, centred on Madrid's
# meridian), at 4 units to the kilometre. A few close neighbours are moved apart, by 7 km at most, to leave room for counters.
spaces:
  # Galicia
  coruna:           {name: Coruña,             at: [1206,  831], region: galicia, vp: true, port: true, northern: true}
  ferrol:           {name: Ferrol,             at: [1297,  752], region: galicia, port: true, northern: true}
  ribadeo:          {name: Ribadeo,            at: [1662,  758], region: galicia, port: true, northern: true}
  santiago:         {name: Santiago,           at: [1162, 1027], region: galicia}
  lugo:             {name: Lugo,               at: [1486,  985], region: galicia, terrain: forest}
  monforte:         {name: Monforte,           at: [1491, 1202], region: galicia}
  vigo:             {name: Vigo,               at: [1088, 1311], region: galicia, port: true, northern: true}
  orense:           {name: Orense,             at: [1372, 1279], region: galicia, terrain: forest}
  valdeorras:       {name: Valdeorras,         at: [1648, 1272], region: galicia, terrain: mountain}
  ginzo:            {name: Ginzo,              at: [1412, 1403], region: galicia, terrain: mountain}

  # Asturias
  gijon:            {name: Gijón,              at: [2123,  767], region: asturias, port: true, northern: true}
  oviedo:           {name: Oviedo,             at: [2038,  860], region: asturias, terrain: mountain, vp: true}
  luarca:           {name: Luarca,             at: [1825,  761], region: asturias, terrain: forest}
  llanes:           {name: Llanes,             at: [2399,  828], region: asturias, terrain: forest}
  los-ancares:      {name: Los Ancares,        at: [1758,  991], region: asturias, area: true, terrain: mountain}
  liebana:          {name: Liébana,            at: [2366, 1005], region: asturias, area: true, terrain: mountain}

  # León
  leon:             {name: León,               at: [2128, 1188], region: leon}
  astorga:          {name: Astorga,            at: [1967, 1247], region: leon, fortress: true}
  villafranca:      {name: Villafranca,        at: [1730, 1166], region: leon, terrain: mountain}
  sahagun:          {name: Sahagún,            at: [2304, 1293], region: leon}
  benavente:        {name: Benavente,          at: [2087, 1453], region: leon}
  sanabria:         {name: Sanabria,           at: [1772, 1421], region: leon, terrain: mountain}
  rioseco:          {name: Rioseco,            at: [2295, 1510], region: leon}
  zamora:           {name: Zamora,             at: [2060, 1673], region: leon}
  salamanca:        {name: Salamanca,          at: [2081, 1912], region: leon, vp: true}
  ciudad-rodrigo:   {name: Ciudad Rodrigo,     at: [1785, 2068], region: leon, fortress: true, vp: true}
  bejar:            {name: Béjar,              at: [2042, 2170], region: leon, terrain: mountain}
  sierra-de-francia: {name: Sierra de Francia,  at: [1912, 2130], region: leon, area: true, terrain: mountain}

  # Old Castile
  santander:        {name: Santander,          at: [2706,  810], region: castilla-la-vieja, port: true, northern: true}
  santona:          {name: Santoña,            at: [2818,  819], region: castilla-la-vieja, terrain: marsh, port: true}
  reinosa:          {name: Reinosa,            at: [2598, 1016], region: castilla-la-vieja, terrain: mountain}
  espinosa:         {name: Espinosa,           at: [2787,  982], region: castilla-la-vieja, terrain: mountain}
  herrera:          {name: Herrera,            at: [2534, 1196], region: castilla-la-vieja}
  burgos:           {name: Burgos,             at: [2739, 1310], region: castilla-la-vieja, fortress: {siege: 1}, vp: true}
  pancorbo:         {name: Pancorbo,           at: [2932, 1179], region: castilla-la-vieja, terrain: mountain}
  logrono:          {name: Logroño,            at: [3150, 1251], region: castilla-la-vieja}
  palencia:         {name: Palencia,           at: [2468, 1456], region: castilla-la-vieja}
  valladolid:       {name: Valladolid,         at: [2400, 1613], region: castilla-la-vieja, vp: true}
  medina-del-campo: {name: Medina del Campo,   at: [2335, 1764], region: castilla-la-vieja}
  aranda:           {name: Aranda,             at: [2744, 1608], region: castilla-la-vieja}
  soria:            {name: Soria,              at: [3148, 1563], region: castilla-la-vieja, terrain: forest}
  almazan:          {name: Almazán,            at: [3129, 1687], region: castilla-la-vieja}
  cuellar:          {name: Cuéllar,            at: [2535, 1726], region: castilla-la-vieja, terrain: forest}
  segovia:          {name: Segovia,            at: [2600, 1928], region: castilla-la-vieja}
  avila:            {name: Ávila,              at: [2403, 2056], region: castilla-la-vieja, terrain: mountain}
  la-demanda:       {name: La Demanda,         at: [2938, 1425], region: castilla-la-vieja, area: true, terrain: mountain}
  gredos:           {name: Gredos,             at: [2255, 2226], region: castilla-la-vieja, area: true, terrain: mountain}

  # Basque Provinces
  bilbao:           {name: Bilbao,             at: [2991,  899], region: vascongadas, port: true, northern: true}
  san-sebastian:    {name: San Sebastián,      at: [3298,  872], region: vascongadas, fortress: {siege: 1}, port: true, northern: true}
  vergara:          {name: Vergara,            at: [3157,  963], region: vascongadas, terrain: mountain}
  vitoria:          {name: Vitoria,            at: [3075, 1082], region: vascongadas}

  # Navarre
  pamplona:         {name: Pamplona,           at: [3411, 1090], region: navarra, fortress: {siege: 1}, vp: true}
  olite:            {name: Olite,              at: [3411, 1240], region: navarra}
  tudela:           {name: Tudela,             at: [3431, 1426], region: navarra}
  roncal:           {name: Roncal,             at: [3597, 1155], region: navarra, area: true, terrain: mountain}

  # Aragon
  jaca:             {name: Jaca,               at: [3771, 1190], region: aragon, terrain: mountain}
  ejea:             {name: Ejea,               at: [3585, 1393], region: aragon}
  huesca:           {name: Huesca,             at: [3825, 1381], region: aragon}
  barbastro:        {name: Barbastro,          at: [4003, 1418], region: aragon}
  zaragoza:         {name: Zaragoza,           at: [3677, 1599], region: aragon, fortress: {siege: 1}, vp: true}
  mequinenza:       {name: Mequinenza,         at: [4074, 1710], region: aragon}
  belchite:         {name: Belchite,           at: [3723, 1753], region: aragon}
  alcaniz:          {name: Alcañiz,            at: [3935, 1859], region: aragon}
  calatayud:        {name: Calatayud,          at: [3426, 1740], region: aragon}
  calamocha:        {name: Calamocha,          at: [3546, 1931], region: aragon}
  montalban:        {name: Montalbán,          at: [3714, 1964], region: aragon, terrain: mountain}
  teruel:           {name: Teruel,             at: [3618, 2183], region: aragon, terrain: mountain}
  maestrazgo:       {name: Maestrazgo,         at: [3816, 2171], region: aragon, area: true, terrain: mountain}

  # Catalonia
  figueras:         {name: Figueras,           at: [4930, 1261], region: cataluna, fortress: true}
  gerona:           {name: Gerona,             at: [4894, 1390], region: cataluna, fortress: {siege: 1}, vp: true}
  hostalrich:       {name: Hostalrich,         at: [4838, 1497], region: cataluna, terrain: forest}
  vich:             {name: Vich,               at: [4708, 1426], region: cataluna, terrain: mountain}
  seo-de-urgel:     {name: Seo de Urgel,       at: [4434, 1252], region: cataluna, terrain: mountain}
  tremp:            {name: Tremp,              at: [4253, 1348], region: cataluna, terrain: mountain}
  manresa:          {name: Manresa,            at: [4571, 1525], region: cataluna, terrain: forest}
  barcelona:        {name: Barcelona,          at: [4692, 1668], region: cataluna, fortress: {siege: 1}, vp: true, port: true}
  cervera:          {name: Cervera,            at: [4390, 1562], region: cataluna}
  lerida:           {name: Lérida,             at: [4175, 1597], region: cataluna, fortress: true}
  tarragona:        {name: Tarragona,          at: [4396, 1807], region: cataluna, fortress: true, vp: true, port: true}
  mora:             {name: Mora,               at: [4194, 1829], region: cataluna, terrain: forest}
  tortosa:          {name: Tortosa,            at: [4159, 1955], region: cataluna, fortress: true}
  busa:             {name: Busa,               at: [4488, 1387], region: cataluna, area: true, terrain: mountain}

  # New Castile
  somosierra:       {name: Somosierra,         at: [2780, 1847], region: castilla-la-nueva, terrain: mountain}
  el-escorial:      {name: El Escorial,        at: [2589, 2087], region: castilla-la-nueva, terrain: forest}
  madrid:           {name: Madrid,             at: [2739, 2165], region: castilla-la-nueva, vp: true, capital: true}
  guadalajara:      {name: Guadalajara,        at: [2921, 2070], region: castilla-la-nueva}
  siguenza:         {name: Sigüenza,           at: [3094, 1873], region: castilla-la-nueva}
  molina:           {name: Molina,             at: [3349, 1969], region: castilla-la-nueva, terrain: mountain}
  sacedon:          {name: Sacedón,            at: [3067, 2135], region: castilla-la-nueva, terrain: forest}
  cuenca:           {name: Cuenca,             at: [3273, 2316], region: castilla-la-nueva, terrain: mountain}
  ucles:            {name: Uclés,              at: [3026, 2357], region: castilla-la-nueva}
  ocana:            {name: Ocaña,              at: [2809, 2369], region: castilla-la-nueva}
  toledo:           {name: Toledo,             at: [2630, 2413], region: castilla-la-nueva}
  talavera:         {name: Talavera,           at: [2355, 2364], region: castilla-la-nueva}
  motilla:          {name: Motilla,            at: [3362, 2536], region: castilla-la-nueva}
  requena:          {name: Requena,            at: [3631, 2564], region: castilla-la-nueva, terrain: forest}
  alto-tajo:        {name: Alto Tajo,          at: [3342, 2157], region: castilla-la-nueva, area: true, terrain: mountain}
  montes-de-toledo: {name: Montes de Toledo,   at: [2459, 2606], region: castilla-la-nueva, area: true, terrain: mountain}

  # La Mancha
  consuegra:        {name: Consuegra,          at: [2772, 2589], region: la-mancha}
  san-clemente:     {name: San Clemente,       at: [3177, 2612], region: la-mancha}
  tomelloso:        {name: Tomelloso,          at: [2974, 2723], region: la-mancha}
  ciudad-real:      {name: Ciudad Real,        at: [2661, 2800], region: la-mancha}
  valdepenas:       {name: Valdepeñas,         at: [2849, 2900], region: la-mancha}
  almaden:          {name: Almadén,            at: [2348, 2892], region: la-mancha, terrain: mountain}
  alcaraz:          {name: Alcaraz,            at: [3160, 2939], region: la-mancha, terrain: mountain}

  # Extremadura
  plasencia:        {name: Plasencia,          at: [1928, 2325], region: extremadura}
  coria:            {name: Coria,              at: [1775, 2342], region: extremadura}
  almaraz:          {name: Almaraz,            at: [2065, 2425], region: extremadura}
  alcantara:        {name: Alcántara,          at: [1652, 2455], region: extremadura, terrain: forest, fortress: true}
  caceres:          {name: Cáceres,            at: [1824, 2569], region: extremadura}
  trujillo:         {name: Trujillo,           at: [1992, 2582], region: extremadura}
  guadalupe:        {name: Guadalupe,          at: [2182, 2589], region: extremadura, terrain: mountain}
  badajoz:          {name: Badajoz,            at: [1633, 2828], region: extremadura, fortress: {siege: 1}, vp: true, label: [58, -84]}
  merida:           {name: Mérida,             at: [1826, 2818], region: extremadura}
  medellin:         {name: Medellín,           at: [1960, 2801], region: extremadura}
  puebla-de-alcocer: {name: Puebla de Alcocer,  at: [2202, 2796], region: extremadura}
  zafra:            {name: Zafra,              at: [1794, 3035], region: extremadura}
  llerena:          {name: Llerena,            at: [1931, 3125], region: extremadura}
  jerez-de-los-caballeros: {name: Jerez de los Caballeros, at: [1669, 3078], region: extremadura, terrain: forest}

  # Valencia
  morella:          {name: Morella,            at: [3954, 2050], region: valencia, terrain: mountain}
  peniscola:        {name: Peñíscola,          at: [4130, 2159], region: valencia, port: true}
  castellon:        {name: Castellón,          at: [3982, 2331], region: valencia}
  jerica:           {name: Jérica,             at: [3807, 2368], region: valencia, terrain: mountain}
  sagunto:          {name: Sagunto,            at: [3922, 2456], region: valencia, fortress: {siege: 1}}
  valencia:         {name: Valencia,           at: [3875, 2576], region: valencia, vp: true, port: true}
  jativa:           {name: Játiva,             at: [3838, 2779], region: valencia}
  denia:            {name: Denia,              at: [4057, 2837], region: valencia, port: true}
  alicante:         {name: Alicante,           at: [3862, 3065], region: valencia, fortress: {siege: 1}, vp: true, port: true}

  # Murcia
  albacete:         {name: Albacete,           at: [3377, 2790], region: murcia}
  almansa:          {name: Almansa,            at: [3641, 2839], region: murcia}
  hellin:           {name: Hellín,             at: [3435, 3004], region: murcia}
  villena:          {name: Villena,            at: [3724, 2940], region: murcia}
  caravaca:         {name: Caravaca,           at: [3383, 3185], region: murcia, terrain: mountain}
  murcia:           {name: Murcia,             at: [3640, 3232], region: murcia}
  lorca:            {name: Lorca,              at: [3443, 3377], region: murcia}
  cartagena:        {name: Cartagena,          at: [3696, 3400], region: murcia, fortress: {siege: 1}, port: true}
  sierra-de-segura: {name: Sierra de Segura,   at: [3118, 3183], region: murcia, area: true, terrain: mountain}

  # Andalusia
  bailen:           {name: Bailén,             at: [2713, 3196], region: andalucia}
  ubeda:            {name: Úbeda,              at: [2856, 3233], region: andalucia}
  jaen:             {name: Jaén,               at: [2708, 3341], region: andalucia}
  montoro:          {name: Montoro,            at: [2501, 3227], region: andalucia}
  cordoba:          {name: Córdoba,            at: [2363, 3285], region: andalucia, vp: true}
  fuente-obejuna:   {name: Fuente Obejuna,     at: [2141, 3114], region: andalucia, terrain: forest}
  lucena:           {name: Lucena,             at: [2463, 3500], region: andalucia}
  ecija:            {name: Écija,              at: [2252, 3439], region: andalucia}
  osuna:            {name: Osuna,              at: [2243, 3574], region: andalucia}
  sevilla:          {name: Sevilla,            at: [1937, 3503], region: andalucia, vp: true}
  santa-olalla:     {name: Santa Olalla,       at: [1857, 3271], region: andalucia, terrain: mountain}
  aracena:          {name: Aracena,            at: [1736, 3270], region: andalucia, terrain: mountain}
  niebla:           {name: Niebla,             at: [1687, 3505], region: andalucia, terrain: marsh}
  ayamonte:         {name: Ayamonte,           at: [1447, 3557], region: andalucia, terrain: marsh, port: true}
  lebrija:          {name: Lebrija,            at: [1895, 3707], region: andalucia, terrain: marsh}
  cadiz:            {name: Cádiz,              at: [1814, 3881], region: andalucia, terrain: marsh, fortress: {siege: 2}, vp: true, port: true}
  medina-sidonia:   {name: Medina Sidonia,     at: [1943, 3915], region: andalucia}
  tarifa:           {name: Tarifa,             at: [2025, 4107], region: andalucia, fortress: true, port: true}
  sierra-morena:    {name: Sierra Morena,      at: [2548, 3051], region: andalucia, area: true, terrain: mountain}

  # Granada
  granada:          {name: Granada,            at: [2773, 3600], region: granada, vp: true}
  antequera:        {name: Antequera,          at: [2434, 3674], region: granada}
  ronda:            {name: Ronda,              at: [2217, 3794], region: granada, terrain: mountain}
  marbella:         {name: Marbella,           at: [2316, 3897], region: granada}
  malaga:           {name: Málaga,             at: [2483, 3807], region: granada, vp: true, port: true}
  motril:           {name: Motril,             at: [2805, 3794], region: granada}
  guadix:           {name: Guadix,             at: [2939, 3550], region: granada, terrain: mountain}
  baza:             {name: Baza,               at: [3067, 3463], region: granada}
  almeria:          {name: Almería,            at: [3182, 3753], region: granada, port: true}
  vera:             {name: Vera,               at: [3392, 3569], region: granada}
  alpujarras:       {name: Alpujarras,         at: [2971, 3696], region: granada, area: true, terrain: mountain}
  grazalema:        {name: Grazalema,          at: [2088, 3753], region: granada, area: true, terrain: mountain}

  # Gibraltar
  gibraltar:        {name: Gibraltar,          at: [2157, 4061], region: gibraltar, terrain: mountain, fortress: {siege: 3}, vp: true, port: true}

  # Northern Portugal
  viana:            {name: Viana,              at: [1038, 1548], region: norte-de-portugal}
  braga:            {name: Braga,              at: [1171, 1620], region: norte-de-portugal}
  chaves:           {name: Chaves,             at: [1491, 1550], region: norte-de-portugal, terrain: mountain}
  braganza:         {name: Braganza,           at: [1727, 1530], region: norte-de-portugal, terrain: mountain}
  oporto:           {name: Oporto,             at: [1098, 1794], region: norte-de-portugal, vp: true, port: true}
  vila-real:        {name: Vila Real,          at: [1391, 1741], region: norte-de-portugal, terrain: mountain}
  moncorvo:         {name: Moncorvo,           at: [1619, 1807], region: norte-de-portugal, terrain: mountain}
  barroso:          {name: Barroso,            at: [1336, 1579], region: norte-de-portugal, area: true, terrain: mountain}

  # Beira
  aveiro:           {name: Aveiro,             at: [1074, 2017], region: beira, terrain: marsh}
  viseu:            {name: Viseu,              at: [1322, 2023], region: beira, terrain: forest}
  almeida:          {name: Almeida,            at: [1661, 2008], region: beira, fortress: true}
  guarda:           {name: Guarda,             at: [1536, 2087], region: beira, terrain: mountain}
  bucaco:           {name: Buçaco,             at: [1178, 2129], region: beira, terrain: mountain}
  coimbra:          {name: Coimbra,            at: [1139, 2232], region: beira}
  figueira:         {name: Figueira,           at: [ 988, 2232], region: beira, port: true}
  fundao:           {name: Fundão,             at: [1449, 2260], region: beira, terrain: mountain}
  castelo-branco:   {name: Castelo Branco,     at: [1447, 2401], region: beira, terrain: forest}
  serra-da-estrela: {name: Serra da Estrela,   at: [1321, 2259], region: beira, area: true, terrain: mountain}

  # Estremadura
  leiria:           {name: Leiria,             at: [ 996, 2413], region: estremadura, terrain: forest}
  abrantes:         {name: Abrantes,           at: [1197, 2548], region: estremadura}
  santarem:         {name: Santarém,           at: [1026, 2643], region: estremadura}
  torres-vedras:    {name: Torres Vedras,      at: [ 824, 2694], region: estremadura, terrain: mountain}
  lisboa:           {name: Lisboa,             at: [ 857, 2862], region: estremadura, vp: true, capital: true, port: true}
  setubal:          {name: Setúbal,            at: [ 937, 2953], region: estremadura, port: true}

  # Alentejo and Algarve
  portalegre:       {name: Portalegre,         at: [1457, 2637], region: alentejo, terrain: forest}
  elvas:            {name: Elvas,              at: [1514, 2823], region: alentejo, fortress: {siege: 1}}
  coruche:          {name: Coruche,            at: [1074, 2767], region: alentejo}
  evora:            {name: Évora,              at: [1281, 2952], region: alentejo}
  moura:            {name: Moura,              at: [1430, 3149], region: alentejo}
  beja:             {name: Beja,               at: [1282, 3198], region: alentejo}
  grandola:         {name: Grândola,           at: [1040, 3113], region: alentejo, terrain: forest}
  ourique:          {name: Ourique,            at: [1147, 3352], region: alentejo}
  lagos:            {name: Lagos,              at: [ 976, 3589], region: alentejo, port: true}
  faro:             {name: Faro,               at: [1239, 3639], region: alentejo, port: true}

  # France
  burdeos:          {name: Burdeos,            at: [3726,  180], region: francia, vp: true, port: true, label: [140, -10]}
  langon:           {name: Langon,             at: [3835,  304], region: francia}
  mont-de-marsan:   {name: Mont-de-Marsan,     at: [3767,  602], region: francia, terrain: forest}
  dax:              {name: Dax,                at: [3591,  688], region: francia, terrain: marsh}
  bayona:           {name: Bayona,             at: [3459,  788], region: francia, fortress: {siege: 1}, vp: true, port: true}
  san-juan:         {name: San Juan,           at: [3539,  932], region: francia, terrain: mountain}
  orthez:           {name: Orthez,             at: [3685,  784], region: francia}
  oloron:           {name: Olorón,             at: [3742,  913], region: francia, terrain: forest}
  tarbes:           {name: Tarbes,             at: [3966,  887], region: francia}
  auch:             {name: Auch,               at: [4120,  696], region: francia}
  agen:             {name: Agen,               at: [4119,  448], region: francia}
  tolosa:           {name: Tolosa,             at: [4397,  700], region: francia, vp: true}
  foix:             {name: Foix,               at: [4467,  983], region: francia, terrain: mountain}
  carcasona:        {name: Carcasona,          at: [4701,  855], region: francia}
  narbona:          {name: Narbona,            at: [4912,  853], region: francia}
  perpinan:         {name: Perpiñán,           at: [4893, 1071], region: francia}

# A road between two regions is listed once, under the region of its first town.
connections:
  # Galicia
  - {between: [coruna, ferrol], kind: navy, via: [[1206, 752]]}
  - {between: [coruna, santiago]}
  - {between: [coruna, lugo]}
  - {between: [ferrol, lugo]}
  - {between: [ferrol, ribadeo]}
  - {between: [ribadeo, lugo]}
  - {between: [ribadeo, luarca]}
  - {between: [santiago, vigo], via: [[1139, 1155]]}
  - {between: [santiago, lugo]}
  - {between: [santiago, orense], kind: river}
  - {between: [monforte, orense], kind: river}
  - {between: [monforte, valdeorras], kind: river}
  - {between: [lugo, monforte]}
  - {between: [lugo, villafranca], kind: pass}
  - {between: [vigo, orense], kind: river}
  - {between: [vigo, viana], kind: river, via: [[1075, 1450]]}
  - {between: [orense, valdeorras]}
  - {between: [orense, ginzo]}
  - {between: [valdeorras, villafranca]}
  - {between: [ginzo, chaves]}
  - {between: [ginzo, sanabria], kind: pass}

  # Asturias
  - {between: [gijon, oviedo]}
  - {between: [gijon, llanes], via: [[2230, 815]]}
  - {between: [oviedo, luarca]}
  - {between: [oviedo, leon], kind: pass}
  - {between: [llanes, santander], via: [[2550, 868]]}

  # León
  - {between: [leon, astorga]}
  - {between: [leon, sahagun]}
  - {between: [leon, benavente]}
  - {between: [astorga, villafranca], kind: pass}
  - {between: [astorga, benavente]}
  - {between: [sahagun, herrera]}
  - {between: [sahagun, palencia]}
  - {between: [sahagun, rioseco]}
  - {between: [benavente, sanabria]}
  - {between: [benavente, zamora]}
  - {between: [benavente, rioseco]}
  - {between: [sanabria, braganza], kind: pass}
  - {between: [rioseco, valladolid]}
  - {between: [rioseco, palencia]}
  - {between: [zamora, salamanca], kind: river}
  - {between: [zamora, valladolid]}
  - {between: [zamora, braganza]}
  - {between: [salamanca, medina-del-campo]}
  - {between: [salamanca, ciudad-rodrigo]}
  - {between: [salamanca, bejar]}
  - {between: [salamanca, avila]}
  - {between: [ciudad-rodrigo, almeida]}
  - {between: [ciudad-rodrigo, coria], kind: pass}
  - {between: [bejar, plasencia], kind: pass}

  # Old Castile
  - {between: [santander, santona]}
  - {between: [santander, reinosa], kind: pass}
  - {between: [santona, bilbao]}
  - {between: [santona, espinosa], kind: pass}
  - {between: [reinosa, herrera]}
  - {between: [reinosa, espinosa]}
  - {between: [espinosa, bilbao], kind: pass}
  - {between: [espinosa, burgos], kind: river}
  - {between: [herrera, burgos]}
  - {between: [herrera, palencia]}
  - {between: [burgos, pancorbo]}
  - {between: [burgos, palencia]}
  - {between: [burgos, aranda]}
  - {between: [pancorbo, vitoria], kind: river}
  - {between: [pancorbo, logrono]}
  - {between: [logrono, vitoria], kind: river}
  - {between: [logrono, pamplona], kind: river}
  - {between: [logrono, tudela]}
  - {between: [logrono, soria], kind: pass}
  - {between: [palencia, valladolid]}
  - {between: [valladolid, medina-del-campo], kind: river}
  - {between: [valladolid, cuellar], kind: river}
  - {between: [valladolid, aranda]}
  - {between: [medina-del-campo, avila]}
  - {between: [medina-del-campo, segovia]}
  - {between: [aranda, soria]}
  - {between: [aranda, somosierra], kind: river}
  - {between: [soria, almazan], kind: river}
  - {between: [soria, tudela], kind: pass}
  - {between: [almazan, siguenza]}
  - {between: [almazan, calatayud]}
  - {between: [cuellar, segovia]}
  - {between: [segovia, el-escorial], kind: pass}
  - {between: [segovia, somosierra]}
  - {between: [segovia, avila]}
  - {between: [avila, el-escorial], kind: pass}

  # Basque Provinces
  - {between: [bilbao, vergara]}
  - {between: [bilbao, vitoria], kind: pass}
  - {between: [san-sebastian, vergara]}
  - {between: [san-sebastian, bayona], via: [[3410, 868]]}
  - {between: [san-sebastian, pamplona], kind: pass}
  - {between: [vergara, vitoria]}
  - {between: [vitoria, pamplona]}

  # Navarre
  - {between: [pamplona, olite]}
  - {between: [pamplona, san-juan], kind: pass}
  - {between: [olite, tudela], kind: river}
  - {between: [tudela, ejea], kind: river}
  - {between: [tudela, zaragoza]}
  - {between: [tudela, calatayud]}

  # Aragon
  - {between: [jaca, huesca], kind: pass}
  - {between: [jaca, oloron], kind: pass}
  - {between: [ejea, huesca]}
  - {between: [huesca, zaragoza], kind: river}
  - {between: [huesca, barbastro]}
  - {between: [barbastro, lerida]}
  - {between: [barbastro, tremp]}
  - {between: [zaragoza, mequinenza], kind: river}
  - {between: [zaragoza, belchite]}
  - {between: [zaragoza, calatayud]}
  - {between: [zaragoza, calamocha]}
  - {between: [mequinenza, lerida]}
  - {between: [mequinenza, alcaniz], kind: river}
  - {between: [belchite, alcaniz]}
  - {between: [belchite, montalban]}
  - {between: [alcaniz, mora]}
  - {between: [alcaniz, morella], kind: pass}
  - {between: [calatayud, siguenza]}
  - {between: [calatayud, calamocha]}
  - {between: [calamocha, molina]}
  - {between: [calamocha, teruel]}
  - {between: [calamocha, montalban]}
  - {between: [teruel, jerica], kind: pass}

  # Catalonia
  - {between: [figueras, perpinan], kind: pass}
  - {between: [figueras, gerona]}
  - {between: [gerona, hostalrich]}
  - {between: [gerona, vich], kind: pass}
  - {between: [hostalrich, barcelona]}
  - {between: [vich, manresa]}
  - {between: [vich, barcelona]}
  - {between: [seo-de-urgel, tremp]}
  - {between: [seo-de-urgel, foix], kind: pass}
  - {between: [tremp, lerida]}
  - {between: [manresa, barcelona]}
  - {between: [manresa, cervera]}
  - {between: [barcelona, tarragona]}
  - {between: [cervera, lerida]}
  - {between: [cervera, tarragona]}
  - {between: [lerida, tarragona], kind: pass}
  - {between: [tarragona, mora], kind: river}
  - {between: [tarragona, tortosa], via: [[4290, 1835]]}
  - {between: [mora, tortosa], kind: river}
  - {between: [tortosa, peniscola], kind: river}

  # New Castile
  - {between: [somosierra, madrid], kind: pass}
  - {between: [el-escorial, madrid]}
  - {between: [madrid, guadalajara]}
  - {between: [madrid, ucles], kind: river}
  - {between: [madrid, ocana], kind: river}
  - {between: [madrid, toledo]}
  - {between: [madrid, talavera]}
  - {between: [guadalajara, siguenza]}
  - {between: [guadalajara, sacedon]}
  - {between: [siguenza, molina]}
  - {between: [sacedon, cuenca], kind: river}
  - {between: [cuenca, ucles]}
  - {between: [cuenca, motilla]}
  - {between: [ucles, ocana]}
  - {between: [ucles, san-clemente]}
  - {between: [ocana, toledo], kind: river}
  - {between: [ocana, consuegra]}
  - {between: [toledo, talavera]}
  - {between: [toledo, consuegra], kind: river}
  - {between: [talavera, almaraz]}
  - {between: [talavera, guadalupe], kind: river}
  - {between: [motilla, requena]}
  - {between: [motilla, san-clemente]}
  - {between: [motilla, albacete]}
  - {between: [requena, valencia], kind: pass}
  - {between: [requena, almansa]}

  # La Mancha
  - {between: [consuegra, ciudad-real], kind: river}
  - {between: [consuegra, tomelloso]}
  - {between: [san-clemente, tomelloso]}
  - {between: [san-clemente, albacete]}
  - {between: [tomelloso, valdepenas]}
  - {between: [ciudad-real, valdepenas]}
  - {between: [ciudad-real, almaden]}
  - {between: [valdepenas, bailen], kind: pass}
  - {between: [valdepenas, alcaraz]}
  - {between: [almaden, puebla-de-alcocer]}
  - {between: [almaden, fuente-obejuna], kind: pass}
  - {between: [alcaraz, albacete]}

  # Extremadura
  - {between: [plasencia, coria]}
  - {between: [plasencia, almaraz]}
  - {between: [plasencia, caceres], kind: river}
  - {between: [coria, alcantara], kind: river}
  - {between: [almaraz, trujillo], kind: river}
  - {between: [alcantara, caceres]}
  - {between: [alcantara, castelo-branco], kind: river}
  - {between: [alcantara, portalegre]}
  - {between: [caceres, trujillo]}
  - {between: [caceres, merida]}
  - {between: [trujillo, guadalupe]}
  - {between: [trujillo, medellin], kind: river}
  - {between: [trujillo, merida]}
  - {between: [badajoz, elvas], kind: river, via: [[1573, 2761]]}
  - {between: [badajoz, merida], kind: river}
  - {between: [badajoz, zafra]}
  - {between: [badajoz, jerez-de-los-caballeros]}
  - {between: [merida, medellin], kind: river}
  - {between: [merida, zafra], kind: river}
  - {between: [medellin, llerena]}
  - {between: [medellin, puebla-de-alcocer]}
  - {between: [guadalupe, puebla-de-alcocer], kind: river}
  - {between: [zafra, llerena]}
  - {between: [zafra, santa-olalla], kind: pass}
  - {between: [zafra, jerez-de-los-caballeros]}
  - {between: [llerena, fuente-obejuna]}
  - {between: [jerez-de-los-caballeros, aracena], kind: pass}
  - {between: [jerez-de-los-caballeros, moura]}

  # Valencia
  - {between: [morella, peniscola]}
  - {between: [peniscola, castellon]}
  - {between: [castellon, sagunto]}
  - {between: [jerica, sagunto]}
  - {between: [sagunto, valencia]}
  - {between: [valencia, jativa]}
  - {between: [jativa, denia]}
  - {between: [jativa, almansa], kind: pass}
  - {between: [jativa, villena]}
  - {between: [denia, alicante]}
  - {between: [alicante, villena]}
  - {between: [alicante, murcia]}

  # Murcia
  - {between: [albacete, almansa]}
  - {between: [albacete, hellin]}
  - {between: [almansa, villena]}
  - {between: [hellin, murcia]}
  - {between: [hellin, caravaca]}
  - {between: [caravaca, lorca]}
  - {between: [caravaca, murcia]}
  - {between: [murcia, lorca]}
  - {between: [murcia, cartagena]}
  - {between: [lorca, cartagena]}
  - {between: [lorca, vera]}
  - {between: [lorca, baza], kind: pass}

  # Andalusia
  - {between: [bailen, ubeda]}
  - {between: [bailen, jaen], kind: river}
  - {between: [bailen, montoro]}
  - {between: [ubeda, jaen], kind: river}
  - {between: [ubeda, alcaraz], kind: pass}
  - {between: [ubeda, baza], kind: river}
  - {between: [jaen, granada], kind: pass}
  - {between: [jaen, lucena]}
  - {between: [montoro, cordoba]}
  - {between: [cordoba, fuente-obejuna], kind: pass}
  - {between: [cordoba, ecija], kind: river}
  - {between: [cordoba, lucena], kind: river}
  - {between: [lucena, antequera]}
  - {between: [lucena, ecija]}
  - {between: [ecija, sevilla]}
  - {between: [ecija, osuna]}
  - {between: [osuna, sevilla]}
  - {between: [osuna, antequera]}
  - {between: [osuna, ronda], kind: pass}
  - {between: [sevilla, santa-olalla], kind: river}
  - {between: [sevilla, niebla], kind: river}
  - {between: [sevilla, lebrija]}
  - {between: [santa-olalla, aracena]}
  - {between: [aracena, niebla]}
  - {between: [niebla, ayamonte]}
  - {between: [ayamonte, faro], kind: river, via: [[1350, 3565]]}
  - {between: [lebrija, cadiz]}
  - {between: [lebrija, medina-sidonia]}
  - {between: [cadiz, medina-sidonia]}
  - {between: [cadiz, ayamonte], kind: navy}
  - {between: [medina-sidonia, tarifa]}
  - {between: [medina-sidonia, gibraltar]}
  - {between: [tarifa, gibraltar], kind: navy, via: [[2130, 4132]]}

  # Granada
  - {between: [granada, antequera]}
  - {between: [granada, motril], kind: pass}
  - {between: [granada, guadix]}
  - {between: [antequera, malaga], kind: pass}
  - {between: [ronda, marbella], kind: pass}
  - {between: [ronda, gibraltar], kind: pass, via: [[2110, 3920]]}
  - {between: [marbella, malaga]}
  - {between: [marbella, gibraltar], via: [[2200, 3915], [2150, 3985]]}
  - {between: [malaga, motril], via: [[2640, 3765]]}
  - {between: [motril, almeria]}
  - {between: [guadix, baza]}
  - {between: [guadix, almeria], kind: pass}
  - {between: [almeria, vera]}

  # Northern Portugal
  - {between: [viana, braga]}
  - {between: [braga, oporto]}
  - {between: [chaves, braganza]}
  - {between: [chaves, vila-real], kind: pass}
  - {between: [braganza, moncorvo]}
  - {between: [oporto, vila-real], kind: pass}
  - {between: [oporto, aveiro], kind: river, via: [[1100, 1975]]}
  - {between: [vila-real, moncorvo]}
  - {between: [vila-real, viseu], kind: river}
  - {between: [moncorvo, almeida], kind: river}

  # Beira
  - {between: [aveiro, viseu]}
  - {between: [aveiro, figueira]}
  - {between: [aveiro, bucaco]}
  - {between: [viseu, bucaco]}
  - {between: [viseu, guarda]}
  - {between: [almeida, guarda]}
  - {between: [guarda, fundao], kind: pass}
  - {between: [bucaco, coimbra]}
  - {between: [coimbra, figueira]}
  - {between: [coimbra, leiria]}
  - {between: [coimbra, abrantes]}
  - {between: [figueira, leiria]}
  - {between: [fundao, castelo-branco]}
  - {between: [castelo-branco, abrantes]}
  - {between: [castelo-branco, portalegre], kind: river}
  - {between: [castelo-branco, coria]}

  # Estremadura
  - {between: [leiria, santarem]}
  - {between: [leiria, torres-vedras]}
  - {between: [abrantes, santarem]}
  - {between: [abrantes, portalegre], kind: river}
  - {between: [santarem, torres-vedras]}
  - {between: [santarem, coruche], kind: river}
  - {between: [torres-vedras, lisboa]}
  - {between: [lisboa, setubal], kind: navy, via: [[785, 2935], [790, 3025], [880, 3025]]}
  - {between: [setubal, coruche]}
  - {between: [setubal, evora], via: [[1011, 2924]]}
  - {between: [setubal, grandola], via: [[946, 2991]]}

  # Alentejo and Algarve
  - {between: [portalegre, elvas]}
  - {between: [elvas, evora]}
  - {between: [coruche, evora]}
  - {between: [evora, beja]}
  - {between: [moura, beja], kind: river}
  - {between: [beja, grandola]}
  - {between: [beja, ourique]}
  - {between: [ourique, lagos], kind: pass}
  - {between: [ourique, faro], kind: pass}
  - {between: [lagos, faro], via: [[1110, 3555]]}

  # France
  - {between: [burdeos, langon]}
  - {between: [langon, mont-de-marsan]}
  - {between: [langon, agen], kind: river}
  - {between: [mont-de-marsan, dax]}
  - {between: [mont-de-marsan, orthez]}
  - {between: [mont-de-marsan, auch]}
  - {between: [dax, bayona], kind: river}
  - {between: [bayona, san-juan]}
  - {between: [bayona, orthez]}
  - {between: [san-juan, orthez]}
  - {between: [san-juan, oloron]}
  - {between: [orthez, tarbes]}
  - {between: [oloron, tarbes]}
  - {between: [tarbes, auch]}
  - {between: [auch, agen], kind: river}
  - {between: [auch, tolosa], kind: river}
  - {between: [agen, tolosa]}
  - {between: [tolosa, foix]}
  - {between: [tolosa, carcasona]}
  - {between: [foix, carcasona]}
  - {between: [carcasona, narbona]}
  - {between: [narbona, perpinan]}

  # Guerrilla paths
  - {between: [los-ancares, lugo], kind: guerrilla}
  - {between: [los-ancares, luarca], kind: guerrilla}
  - {between: [los-ancares, villafranca], kind: guerrilla}
  - {between: [los-ancares, oviedo], kind: guerrilla}
  - {between: [liebana, llanes], kind: guerrilla}
  - {between: [liebana, reinosa], kind: guerrilla}
  - {between: [liebana, leon], kind: guerrilla}
  - {between: [liebana, herrera], kind: guerrilla}
  - {between: [la-demanda, burgos], kind: guerrilla}
  - {between: [la-demanda, logrono], kind: guerrilla}
  - {between: [la-demanda, soria], kind: guerrilla}
  - {between: [la-demanda, aranda], kind: guerrilla}
  - {between: [roncal, pamplona], kind: guerrilla}
  - {between: [roncal, olite], kind: guerrilla}
  - {between: [roncal, jaca], kind: guerrilla}
  - {between: [roncal, ejea], kind: guerrilla}
  - {between: [alto-tajo, molina], kind: guerrilla}
  - {between: [alto-tajo, cuenca], kind: guerrilla}
  - {between: [alto-tajo, sacedon], kind: guerrilla}
  - {between: [alto-tajo, teruel], kind: guerrilla}
  - {between: [maestrazgo, teruel], kind: guerrilla}
  - {between: [maestrazgo, morella], kind: guerrilla}
  - {between: [maestrazgo, castellon], kind: guerrilla}
  - {between: [maestrazgo, montalban], kind: guerrilla}
  - {between: [busa, seo-de-urgel], kind: guerrilla}
  - {between: [busa, vich], kind: guerrilla}
  - {between: [busa, manresa], kind: guerrilla}
  - {between: [busa, cervera], kind: guerrilla}
  - {between: [gredos, avila], kind: guerrilla}
  - {between: [gredos, bejar], kind: guerrilla}
  - {between: [gredos, talavera], kind: guerrilla}
  - {between: [gredos, almaraz], kind: guerrilla}
  - {between: [sierra-de-francia, ciudad-rodrigo], kind: guerrilla}
  - {between: [sierra-de-francia, bejar], kind: guerrilla}
  - {between: [sierra-de-francia, plasencia], kind: guerrilla}
  - {between: [montes-de-toledo, toledo], kind: guerrilla}
  - {between: [montes-de-toledo, talavera], kind: guerrilla}
  - {between: [montes-de-toledo, guadalupe], kind: guerrilla}
  - {between: [montes-de-toledo, ciudad-real], kind: guerrilla}
  - {between: [sierra-morena, almaden], kind: guerrilla}
  - {between: [sierra-morena, bailen], kind: guerrilla}
  - {between: [sierra-morena, montoro], kind: guerrilla}
  - {between: [sierra-morena, ciudad-real], kind: guerrilla}
  - {between: [sierra-de-segura, ubeda], kind: guerrilla}
  - {between: [sierra-de-segura, alcaraz], kind: guerrilla}
  - {between: [sierra-de-segura, caravaca], kind: guerrilla}
  - {between: [sierra-de-segura, baza], kind: guerrilla}
  - {between: [alpujarras, granada], kind: guerrilla}
  - {between: [alpujarras, motril], kind: guerrilla}
  - {between: [alpujarras, almeria], kind: guerrilla}
  - {between: [alpujarras, guadix], kind: guerrilla}
  - {between: [grazalema, ronda], kind: guerrilla}
  - {between: [grazalema, osuna], kind: guerrilla}
  - {between: [grazalema, lebrija], kind: guerrilla}
  - {between: [grazalema, medina-sidonia], kind: guerrilla}
  - {between: [barroso, braga], kind: guerrilla}
  - {between: [barroso, chaves], kind: guerrilla}
  - {between: [barroso, vila-real], kind: guerrilla}
  - {between: [serra-da-estrela, guarda], kind: guerrilla}
  - {between: [serra-da-estrela, fundao], kind: guerrilla}
  - {between: [serra-da-estrela, coimbra], kind: guerrilla}
  - {between: [serra-da-estrela, viseu], kind: guerrilla}

boxes:
  # France sits to the north, in the Bay of Biscay
  france-army-1:    {name: Ejército del Norte, area: [1290, 110, 480, 200], owner: france, color: &blue "#2b5ea7"}
  france-army-2:    {name: Ejército del Centro, area: [1790, 110, 480, 200], owner: france, color: *blue}
  france-army-3:    {name: Ejército del Mediodía, area: [2290, 110, 480, 200], owner: france, color: *blue}
  france-army-4:    {name: Ejército de Portugal, area: [2790, 110, 480, 200], owner: france, color: *blue}
  france-reserve:   {name: Reserva francesa, area: [1290, 330, 730, 250], owner: france, color: *blue}
  france-destroyed: {name: Bajas francesas, area: [2040, 330, 730, 250], owner: france, color: *blue}
  europe:           {name: Llamadas a Europa, area: [2790, 330, 480, 250], owner: france, color: *blue}

  # Britain to the west, in the Atlantic
  britain-army-1:    {name: Ejército principal, area: [110, 1090, 560, 200], owner: britain, color: &red "#b83a32"}
  britain-army-2:    {name: Cuerpo del Sur, area: [110, 1310, 560, 200], owner: britain, color: *red}
  britain-reserve:   {name: Reserva británica, area: [110, 1530, 560, 260], owner: britain, color: *red}
  britain-destroyed: {name: Bajas británicas, area: [110, 1810, 560, 260], owner: britain, color: *red}

  # Spain to the south, in the Mediterranean
  spain-army-1:    {name: Ejército de la Izquierda, area: [2440, 4010, 420, 200], owner: spain, color: &gold "#e3b92e"}
  spain-army-2:    {name: Ejército del Centro, area: [2880, 4010, 420, 200], owner: spain, color: *gold}
  spain-army-3:    {name: Ejército de la Derecha, area: [3320, 4010, 420, 200], owner: spain, color: *gold}
  spain-reserve:   {name: Reserva española, area: [3760, 4010, 620, 200], owner: spain, color: *gold}
  spain-destroyed: {name: Bajas españolas, area: [4400, 4010, 770, 200], owner: spain, color: *gold}

  events: {name: Eventos jugados, area: [110, 3090, 640, 650], color: "#4b453c"}

tracks:
  turn:
    name: Turno
    area: [4070, 2990, 1100, 270]
    rows: 3
    min: 1
    labels: [
      Verano 1808, Otoño 1808, Invierno 1808,
      Primavera 1809, Verano 1809, Otoño 1809, Invierno 1809,
      Primavera 1810, Verano 1810, Otoño 1810, Invierno 1810,
      Primavera 1811, Verano 1811, Otoño 1811, Invierno 1811,
      Primavera 1812, Verano 1812, Otoño 1812, Invierno 1812,
      Primavera 1813, Verano 1813, Otoño 1813, Invierno 1813,
      Primavera 1814]
  vp:              {name: Puntos de victoria, area: [3890, 3320, 1280, 360], rows: 5, max: 99, per-seat: true}
  war-status:      {name: Estado de guerra, area: [3570, 3740, 1600, 64], max: 24, per-seat: true}
  combined-status: {name: Estado de guerra combinado, area: [3320, 3866, 1850, 120], rows: 2, max: 72}
  card-use:        {name: Cartas jugadas, area: [110, 2150, 560, 76], max: 8, per-seat: true}
  war-of-1812:     {name: Guerra de 1812, area: [110, 2300, 320, 76], max: 3}
  war-in-europe:   {name: Guerra en Europa, area: [4590, 170, 560, 76], max: 6}
