# The module
La Úlcera Española: The Spanish Ulcer
? La Guerra de la Independencia, de 1808 a 1814, para tres jugadores y con motor de cartas. España y el Reino Unido luchan juntos contra Francia, pero cada uno busca su propia victoria.
: The Peninsular War, 1808 to 1814, card-driven and for three players. Spain and the United Kingdom fight together against France, but each seeks its own victory.
? "Basado en el diseño original de La Úlcera Española, cuyo autor publicó los componentes y no ha intervenido en este módulo. Las reglas de juego, la elección de espacios, las fichas y el dibujo se hicieron para Liege. Posiciones de las ciudades: GeoNames (CC BY 4.0). Costas y fronteras: Natural Earth (dominio público)."
: "Based on the original design of La Úlcera Española, whose author published the components and has no part in this module. The rules of play, the choice of spaces, the counters and the art were made for Liege. Positions of towns: GeoNames (CC BY 4.0). Coasts and borders: Natural Earth (public domain)."
Gran Bretaña: Britain
Italia: Italy
Nápoles: Naples
Rin: Rhine
País: Country
Dueño: Home seat
Quien controla sus espacios mientras nadie los tome.: Who controls its spaces until somebody takes them.
Punto de victoria: Victory point
Puerto: Port
Puerto del Norte: Northern port
Área de guerrilla: Guerrilla area
Modificador de asedio: Siege modifier
Nación: Nation
Tipo: Type
Fuerza: Strength
Iniciativa: Initiative
? Los puntos de operaciones que cuesta activar al general.
: The operation points that it costs to activate the general.
Táctica: Tactics
Mando: Command
Cuántas unidades puede llevar el general.: How many units the general may lead.
Arma: Arm
Rótulo: Caption
Número: Number
Puntos: Points
Grupo: Group
Asterisco: Asterisk
Jugada como evento, sale del juego.: Played as its event, it leaves the game.
Estado de guerra: War Status
Lo que su evento suma al estado de guerra.: What its event adds to the War Status.
Momento: Timing
Reemplazos: Replacements
Una nación por cada punto.: One nation for each point.
Texto: Text

# The map
La península ibérica: The Iberian Peninsula
Despejado: Clear
Bosque: Forest
Montaña: Mountain
Marisma: Marsh
Camino: Road
Paso de montaña: Mountain pass
Cruce de río: River crossing
Senda de guerrilla: Guerrilla path
Marina Real: Royal Navy
Reserva francesa: French reserve
Bajas francesas: French losses
Llamadas a Europa: Called to Europe
Reserva británica: British reserve
Bajas británicas: British losses
Reserva española: Spanish reserve
Bajas españolas: Spanish losses
Eventos jugados: Events played
Turno: Turn
Puntos de victoria: Victory points
Estado de guerra combinado: Combined War Status
Guerra en Europa: War in Europe
Guerra de 1812: War of 1812
Cartas jugadas: Cards played
Leyenda: Legend
Ciudad: Town
Fortaleza: Fortress
Área de guerrilla española: Spanish guerrilla area
Área de guerrilla portuguesa: Portuguese guerrilla area
Guerra de la Independencia · 1808-1814: The Peninsular War · 1808-1814
Océano Atlántico: Atlantic Ocean
Mar Cantábrico: Bay of Biscay
Mar Mediterráneo: Mediterranean Sea
Verano 1808: Summer 1808
Otoño 1808: Autumn 1808
Invierno 1808: Winter 1808
Primavera 1809: Spring 1809
Verano 1809: Summer 1809
Otoño 1809: Autumn 1809
Invierno 1809: Winter 1809
Primavera 1810: Spring 1810
Verano 1810: Summer 1810
Otoño 1810: Autumn 1810
Invierno 1810: Winter 1810
Primavera 1811: Spring 1811
Verano 1811: Summer 1811
Otoño 1811: Autumn 1811
Invierno 1811: Winter 1811
Primavera 1812: Spring 1812
Verano 1812: Summer 1812
Otoño 1812: Autumn 1812
Invierno 1812: Winter 1812
Primavera 1813: Spring 1813
Verano 1813: Summer 1813
Otoño 1813: Autumn 1813
Invierno 1813: Winter 1813
Primavera 1814: Spring 1814

# Regions and towns
Castilla la Vieja: Old Castile
Vascongadas: Basque Provinces
Navarra: Navarre
Aragón: Aragon
Cataluña: Catalonia
Castilla la Nueva: New Castile
Andalucía: Andalusia
Norte de Portugal: Northern Portugal
Alentejo y Algarve: Alentejo and Algarve
Francia: France
Coruña: Corunna
Zaragoza: Saragossa
Sevilla: Seville
Buçaco: Bussaco
Lisboa: Lisbon
Burdeos: Bordeaux
Bayona: Bayonne
San Juan: Saint-Jean
Olorón: Oloron
Tolosa: Toulouse
Carcasona: Carcassonne
Narbona: Narbonne
Perpiñán: Perpignan

# Rosters
Napoleón: Napoleon
José I: Joseph
1.ª División (Merle): 1st Division (Merle)
2.ª División (Mouton): 2nd Division (Mouton)
3.ª División (Barbou): 3rd Division (Barbou)
4.ª División (Vedel): 4th Division (Vedel)
5.ª División (Gobert): 5th Division (Gobert)
6.ª División (Musnier): 6th Division (Musnier)
7.ª División (Morlot): 7th Division (Morlot)
8.ª División (Chabran): 8th Division (Chabran)
9.ª División (Delaborde): 9th Division (Delaborde)
10.ª División (Loison): 10th Division (Loison)
11.ª División (Travot): 11th Division (Travot)
12.ª División (Grandjean): 12th Division (Grandjean)
13.ª División (Ruffin): 13th Division (Ruffin)
14.ª División (Lapisse): 14th Division (Lapisse)
15.ª División (Villatte): 15th Division (Villatte)
16.ª División (Marchand): 16th Division (Marchand)
17.ª División (Mermet): 17th Division (Mermet)
18.ª División (Heudelet): 18th Division (Heudelet)
19.ª División (Girard): 19th Division (Girard)
20.ª División (Gazan): 20th Division (Gazan)
21.ª División (Sebastiani): 21st Division (Sebastiani)
22.ª División (Dessolles): 22nd Division (Dessolles)
23.ª División (Bonet): 23rd Division (Bonet)
24.ª División (Souham): 24th Division (Souham)
25.ª División (Harispe): 25th Division (Harispe)
26.ª División (Habert): 26th Division (Habert)
27.ª División (Foy): 27th Division (Foy)
28.ª División (Maucune): 28th Division (Maucune)
Caballería de Fresia: Fresia's Cavalry
Caballería de Lasalle: Lasalle's Cavalry
Caballería de Milhaud: Milhaud's Cavalry
Caballería de Montbrun: Montbrun's Cavalry
Guardia Imperial: Imperial Guard
Marinos de la Guardia: Sailors of the Guard
Brigada suiza: Swiss Brigade
Brigada Thouvenot: Thouvenot's Brigade
Brigada Agoult: Agoult's Brigade
Brigada Piat: Piat's Brigade
Brigada Avril: Avril's Brigade
Brigada Dubreton: Dubreton's Brigade
Brigada Philippon: Philippon's Brigade
Brigada Barrié: Barrié's Brigade
Brigada Rey: Rey's Brigade
Gendarmería de España: Gendarmerie of Spain
Brigada Colbert: Colbert's Brigade
Brigada Franceschi: Franceschi's Brigade
1.º de Pontoneros: 1st Pontoneers
2.º de Pontoneros: 2nd Pontoneers
Depósito 1: Depot 1
Depósito 2: Depot 2
Depósito 3: Depot 3
Depósito 4: Depot 4
Depósito 5: Depot 5
Ejército del Norte: Army of the North
Ejército del Centro: Army of the Centre
Ejército del Mediodía: Army of the South
Ejército de Portugal: Army of Portugal
Polonia: Poland
1.ª División (Valence): 1st Division (Valence)
2.ª División (Chłopicki): 2nd Division (Chłopicki)
Lanceros del Vístula: Vistula Lancers
Caballería ligera de la Guardia: Light Horse of the Guard
Reino de Italia: Kingdom of Italy
1.ª División (Lechi): 1st Division (Lechi)
2.ª División (Pino): 2nd Division (Pino)
3.ª División (Severoli): 3rd Division (Severoli)
Brigada Palombini: Palombini's Brigade
Dragones Napoleón: Napoleon Dragoons
Reino de Nápoles: Kingdom of Naples
1.ª División (Pignatelli): 1st Division (Pignatelli)
Brigada Ferrier: Ferrier's Brigade
Cazadores napolitanos: Neapolitan Chasseurs
Confederación del Rin: Confederation of the Rhine
1.ª División (Leval): 1st Division (Leval)
2.ª División (Morio): 2nd Division (Morio)
Brigada de Nassau: Nassau Brigade
Brigada de Baden: Baden Brigade
Lanceros de Berg: Berg Lancers
Baviera: Bavaria
Infantería bávara: Bavarian Infantry
Cazadores bávaros: Bavarian Jägers
Prusia: Prussia
Regimiento de Prusia: Prussian Regiment
1.ª División (Casapalacios): 1st Division (Casapalacios)
Guardia Real de José: Joseph's Royal Guard
Regimiento Real Extranjero: Royal Foreign Regiment
Cazadores de Montaña: Mountain Chasseurs
España: Spain
1.ª División (Cagigal): 1st Division (Cagigal)
2.ª División (Martinengo): 2nd Division (Martinengo)
3.ª División (Riquelme): 3rd Division (Riquelme)
4.ª División (Portago): 4th Division (Portago)
5.ª División (Acevedo): 5th Division (Acevedo)
6.ª División (Zayas): 6th Division (Zayas)
7.ª División (Coupigny): 7th Division (Coupigny)
8.ª División (Jones): 8th Division (Jones)
9.ª División (Lapeña): 9th Division (Lapeña)
10.ª División (Venegas): 10th Division (Venegas)
11.ª División (Lazán): 11th Division (Lazán)
12.ª División (Llamas): 12th Division (Llamas)
13.ª División (Saint-Marcq): 13th Division (Saint-Marcq)
14.ª División (Galluzo): 14th Division (Galluzo)
15.ª División (O'Neille): 15th Division (O'Neille)
16.ª División (San Román): 16th Division (San Román)
17.ª División (Lardizábal): 17th Division (Lardizábal)
18.ª División (Losada): 18th Division (Losada)
19.ª División (Sarsfield): 19th Division (Sarsfield)
20.ª División (Morillo): 20th Division (Morillo)
21.ª División (Carlos de España): 21st Division (Carlos de España)
22.ª División (Longa): 22nd Division (Longa)
23.ª División (Whittingham): 23rd Division (Whittingham)
24.ª División (Roche): 24th Division (Roche)
Caballería de Henestrosa: Henestrosa's Cavalry
Caballería de Penne: Penne's Cavalry
Guardias Walonas: Walloon Guards
Guardias Españolas: Spanish Guards
Voluntarios de Aragón: Aragon Volunteers
Regimiento de Ultonia: Ultonia Regiment
Suizos de Wimpffen: Wimpffen's Swiss
Infantería de Marina: Marines
Batallón Literario: Students' Battalion
Milicias de Ciudad Rodrigo: Ciudad Rodrigo Militia
Cazadores de Valencia: Valencia Light Infantry
Regimiento de Irlanda: Irlanda Regiment
Regimiento de la Princesa: Princesa Regiment
Tiradores de Doyle: Doyle's Sharpshooters
Carabineros Reales: Royal Carabineers
Alarmas gallegas: Galician Alarms
Serranos de Ronda: Ronda Highlanders
Alcalde de Otívar: Mayor of Otívar
Pontoneros: Pontoneers
Ejército de la Izquierda: Army of the Left
Ejército de la Derecha: Army of the Right
Reino Unido: United Kingdom
1.ª División (Sherbrooke): 1st Division (Sherbrooke)
2.ª División (Stewart): 2nd Division (Stewart)
3.ª División (Picton): 3rd Division (Picton)
4.ª División (Cole): 4th Division (Cole)
5.ª División (Leith): 5th Division (Leith)
6.ª División (Clinton): 6th Division (Clinton)
7.ª División (Dalhousie): 7th Division (Dalhousie)
8.ª División (Craufurd): 8th Division (Craufurd)
9.ª División (Mackenzie): 9th Division (Mackenzie)
Caballería de Cotton: Cotton's Cavalry
Guarnición de Gibraltar: Gibraltar Garrison
Brigada Spencer: Spencer's Brigade
Brigada Fane: Fane's Brigade
Brigada de la Guardia: Guards Brigade
Legión Alemana del Rey: King's German Legion
Brigada de las Highlands: Highland Brigade
Infantería de Marina Real: Royal Marines
Brigada Skerrett: Skerrett's Brigade
Brigada Paget: Paget's Brigade
Brigada Le Marchant: Le Marchant's Brigade
Ejército principal: Main Army
Cuerpo del Sur: Southern Corps
1.ª División (Bacelar): 1st Division (Bacelar)
2.ª División (Hamilton): 2nd Division (Hamilton)
3.ª División (Lecor): 3rd Division (Lecor)
4.ª División (Miranda): 4th Division (Miranda)
Leal Legión Lusitana: Loyal Lusitanian Legion
Milicias de Trás-os-Montes: Trás-os-Montes Militia
Regimiento de Lagos: Lagos Regiment
Brigada Pack: Pack's Brigade
Brigada Bradford: Bradford's Brigade
Cazadores portugueses: Portuguese Caçadores
Brigada Trant: Trant's Brigade
Brigada D'Urban: D'Urban's Brigade
Ordenanza del Miño: Minho Ordenança
Ordenanza de Trás-os-Montes: Trás-os-Montes Ordenança
Ordenanza de la Beira: Beira Ordenança
Ordenanza de Estremadura: Estremadura Ordenança

# Scenarios
Campaña, 1808-1814: Campaign, 1808-1814
? Junio de 1808. España se levanta en armas, los franceses ocupan las dos capitales y una expedición británica se dispone a zarpar.
: June 1808. Spain rises in arms, the French hold both capitals, and a British expedition is about to sail.
Guerra a ultranza, 1810-1812: Total War, 1810-1812
? Primavera de 1810. Andalucía ha caído, Cádiz resiste y Masséna reúne un ejército para echar a Wellington al mar.
: Spring 1810. Andalusia has fallen, Cádiz holds out, and Masséna gathers an army to drive Wellington into the sea.
Guerra final, 1812-1814: Final War, 1812-1814
? Primavera de 1812. Valencia ha caído, pero Napoleón mira hacia Rusia y Wellington tiene ya las dos llaves de España.
: Spring 1812. Valencia has fallen, but Napoleon looks to Russia and Wellington now holds both keys of Spain.
Guerra inicial, 1808-1809: Initial War, 1808-1809
? "Del levantamiento de 1808 al invierno de 1809: Bailén, la llegada de Napoleón y Talavera."
: "From the rising of 1808 to the winter of 1809: Bailén, the coming of Napoleon, and Talavera."

# Words on counters and cards
Vacío: Empty
Pontón: Pontoon
Guardia: Guard
Marinos: Sailors
Suizos: Swiss
Vístula: Vistula
Dragones: Dragoons
Cazadores: Chasseurs
Línea: Line
Extranjero: Foreign
Walonas: Walloons
Guardias: Guards
Marina: Marines
Milicias: Militia
Batalla: Battle
Guerra inicial: Initial War
Guerra a ultranza: Total War
Guerra final: Final War
En batalla: In battle
Estado +{status}: Status +{status}

# Battle cards
Cartas de batalla: Battle cards
Flanco izquierdo: Left flank
Flanco derecho: Right flank
Escaramuza: Skirmish
Escalón: Echelon
Carga: Charge
Reserva: Reserve
Envolvimiento o defensa: Envelopment or defence
Tiradores al frente: Skirmishers to the fore
Avance en orden oblicuo: Advance in oblique order
Carga o defensa: Charge or defence
Vale por cualquier otra: Stands for any other
