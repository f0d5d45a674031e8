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
Primer turno: First turn
Antes de él no se puede jugar su evento.: Its event cannot be played before then.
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

# Strategy cards
Cartas de Francia: France's cards
Napoleón en España: Napoleon in Spain
Desde otoño de 1808. Llegan a Bayona Napoleón, Lannes, la división 21 y Milhaud. Juega 2 puntos de operaciones.:
  From autumn 1808. Napoleon, Lannes, division 21 and Milhaud arrive at Bayonne. Play 2 operation points.
El I Cuerpo: I Corps
Llegan a Bayona Victor y las divisiones 13, 14 y 15.: Victor and divisions 13, 14 and 15 arrive at Bayonne.
El VI Cuerpo: VI Corps
Desde otoño de 1808. Llegan a Bayona Ney, las divisiones 16 y 17 y la brigada Colbert.:
  From autumn 1808. Ney, divisions 16 and 17 and Colbert's brigade arrive at Bayonne.
Soult toma el mando: Soult takes command
Desde otoño de 1808. Llegan a Bayona Soult, las divisiones 18 y 23 y la brigada Franceschi.:
  From autumn 1808. Soult, divisions 18 and 23 and Franceschi's brigade arrive at Bayonne.
El V Cuerpo: V Corps
Desde invierno de 1808. Llegan a Bayona Mortier, Suchet y las divisiones 19 y 20.:
  From winter 1808. Mortier, Suchet and divisions 19 and 20 arrive at Bayonne.
Socorro de Barcelona: Relief of Barcelona
Llegan a Perpiñán Saint-Cyr, Reille, Souham, Pino, Pignatelli y Palombini.:
  Saint-Cyr, Reille, Souham, Pino, Pignatelli and Palombini arrive at Perpignan.
Alemanes y polacos: Germans and Poles
Desde otoño de 1808. Llegan a Bayona las divisiones Leval, Morio y Valence y las brigadas de Nassau y Baden.:
  From autumn 1808. The Leval, Morio and Valence divisions and the Nassau and Baden brigades arrive at Bayonne.
Estatuto de Bayona: The Bayonne Statute
Llegan a Madrid Casapalacios, la Guardia de José y el Real Extranjero.:
  Casapalacios, Joseph's Guard and the Royal Foreign Regiment arrive at Madrid.
Saqueo de Córdoba: Sack of Córdoba
Reabastece tus depósitos del mapa. España suma 1 a su estado de guerra.:
  Restock your depots on the map. Spain adds 1 to its War Status.
Capitulación de Zaragoza: Saragossa capitulates
Desde invierno de 1808. Cae Zaragoza o Gerona, si la asedias.:
  From winter 1808. Saragossa or Gerona falls, if you besiege it.
Las minas de Lacoste: Lacoste's mines
Añade 2 marcadores a uno de tus asedios.: Add 2 markers to one of your sieges.
Paso del Guadarrama: Crossing the Guadarrama
Juega 2 puntos de operaciones, con 2 puntos más de movimiento.: Play 2 operation points, with 2 more movement points.
Persecución de Moore: The pursuit of Moore
Desde invierno de 1808. Gran Bretaña pierde 2 pasos en Galicia, León o Castilla la Vieja.:
  From winter 1808. Britain loses 2 steps in Galicia, León or Old Castile.
Wagram: Wagram
Desde verano de 1809. La Guerra en Europa baja 1. Roba 2 cartas.:
  From summer 1809. The War in Europe falls by 1. Draw 2 cards.
Merle en Santander: Merle at Santander
Toma Bilbao, Santoña y Santander, salvo donde haya unidades enemigas.:
  Take Bilbao, Santoña and Santander, except where there are enemy units.
Carga de Somosierra: Charge at Somosierra
Si atacas, +1 carta de batalla, o +4 en montaña.: If you attack, +1 battle card, or +4 in mountains.
Lasalle en Rioseco: Lasalle at Rioseco
En terreno despejado, +2 cartas de batalla.: In clear terrain, +2 battle cards.
Desbandada de Ocaña: Rout at Ocaña
El enemigo roba 2 cartas de batalla menos.: The enemy draws 2 battle cards fewer.
Masséna toma el mando: Masséna takes command
Llegan a Valladolid Masséna, la división 28, Montbrun y el 2.º de Pontoneros. Juega 3 puntos de operaciones.:
  Masséna, division 28, Montbrun and the 2nd Pontoneers arrive at Valladolid. Play 3 operation points.
Marmont releva a Masséna: Marmont replaces Masséna
Desde primavera de 1811. Se van Masséna y Junot. Llegan a Salamanca Marmont, Clauzel y la división 27.:
  From spring 1811. Masséna and Junot leave. Marmont, Clauzel and division 27 arrive at Salamanca.
El IX Cuerpo: IX Corps
Llegan a Bayona las divisiones 2, 7, 9 y 12, si no están en juego.:
  Divisions 2, 7, 9 and 12 arrive at Bayonne, if they are not in play.
El Ejército de Aragón: The Army of Aragon
Llegan a Zaragoza Harispe, Habert, Severoli y los Dragones Napoleón.:
  Harispe, Habert, Severoli and the Napoleon Dragoons arrive at Saragossa.
Gobiernos militares: Military governments
Llegan a la reserva Avril, Dubreton, Philippon, Barrié y el depósito 5. Juega 2 puntos de redespliegue.:
  Avril, Dubreton, Philippon, Barrié and depot 5 join the reserve. Play 2 redeployment points.
Macdonald en Cataluña: Macdonald in Catalonia
Llegan a Perpiñán Macdonald, los Lanceros de Berg y las brigadas bávaras, napolitanas y prusiana.:
  Macdonald, the Berg Lancers and the Bavarian, Neapolitan and Prussian brigades arrive at Perpignan.
Vuelve Bessières: Bessières returns
Desde invierno de 1810. Llegan a Burgos Bessières, Lasalle, Colbert, Franceschi y la caballería polaca de la Guardia.:
  From winter 1810. Bessières, Lasalle, Colbert, Franceschi and the Polish Guard cavalry arrive at Burgos.
Invasión de Andalucía: Invasion of Andalusia
Juega 4 puntos de operaciones, con 2 puntos más de movimiento.: Play 4 operation points, with 2 more movement points.
El polvorín de Almeida: The magazine at Almeida
Cae Almeida o Ciudad Rodrigo, si la asedias.: Almeida or Ciudad Rodrigo falls, if you besiege it.
Imaz capitula: Imaz capitulates
Tira un dado. Con 3 o más cae Badajoz, Lérida o Tortosa, si la asedias; con menos, roba 1 carta.:
  Roll a die. On 3 or more Badajoz, Lérida or Tortosa falls, if you besiege it; on less, draw 1 card.
Los cañones de Valée: Valée's guns
Añade 1 marcador a uno de tus asedios. Juega 2 puntos de operaciones.:
  Add 1 marker to one of your sieges. Play 2 operation points.
Los gendarmes de Buquet: Buquet's gendarmes
Juega 4 puntos de contraguerrilla.: Play 4 counter-guerrilla points.
Captura de Mina el Mozo: Young Mina is captured
España pierde 1 paso en Navarra y descarta 1 carta al azar.:
  Spain loses 1 step in Navarre and discards 1 card at random.
El viaje del rey José: King Joseph's progress
Llegan a la reserva los Cazadores de Montaña. Si controlas Sevilla y Granada, ganas 2 PV.:
  The Mountain Chasseurs join the reserve. If you hold Seville and Granada, gain 2 VP.
El Little Belt: The Little Belt affair
Desde primavera de 1811. La Guerra de 1812 sube 1.: From spring 1811. The War of 1812 rises by 1.
Lanceros en La Albuera: Lancers at Albuera
+2 cartas de batalla, y el enemigo roba 1 menos.: +2 battle cards, and the enemy draws 1 fewer.
Sorpresa del Gévora: Surprise on the Gévora
Si atacas, +3 cartas de batalla.: If you attack, +3 battle cards.
Retaguardia en Redinha: Rearguard at Redinha
Si defiendes, +1 a la táctica, o +2 con Ney.: If you defend, +1 to tactics, or +2 with Ney.
Madison declara la guerra: Madison declares war
Desde verano de 1812. La Guerra de 1812 sube 2.: From summer 1812. The War of 1812 rises by 2.
Corsarios americanos: American privateers
Desde verano de 1812. La Guerra de 1812 sube 1. Se vacían los depósitos de Gran Bretaña en el mapa.:
  From summer 1812. The War of 1812 rises by 1. Britain's depots on the map are emptied.
El paso del Niemen: Crossing the Niemen
Ganas 3 PV. Se van la Guardia Imperial y los polacos, y la Guerra en Europa sube 1.:
  Gain 3 VP. The Imperial Guard and the Poles leave, and the War in Europe rises by 1.
Lützen y Bautzen: Lützen and Bautzen
Desde primavera de 1813. La Guerra en Europa baja 1. Ganas 1 PV.:
  From spring 1813. The War in Europe falls by 1. Gain 1 VP.
La memoria de Jourdan: Jourdan's memorandum
Llega a Madrid Jourdan. Roba 2 cartas.: Jourdan arrives at Madrid. Draw 2 cards.
La reserva de Bayona: The Bayonne reserve
Llegan a Bayona las divisiones 7 y 12, Lasalle, Franceschi y los Marinos, si no están en juego.:
  Divisions 7 and 12, Lasalle, Franceschi and the Sailors arrive at Bayonne, if they are not in play.
Soult, lugarteniente: Soult made lieutenant
Desde verano de 1813. Se van José I y Jourdan. Tus unidades del mapa recuperan 4 pasos. Juega 2 puntos de operaciones.:
  From summer 1813. Joseph and Jourdan leave. Your units on the map regain 4 steps. Play 2 operation points.
Los María Luisa: The Marie-Louises
Desde otoño de 1813. Recibe 7 puntos de reemplazo franceses.: From autumn 1813. Gain 7 French replacement points.
Evacuación de Andalucía: Andalusia evacuated
Juega 7 puntos de redespliegue.: Play 7 redeployment points.
Dubreton resiste: Dubreton holds out
Quita los marcadores de un asedio enemigo. Gran Bretaña pierde 1 paso en Castilla la Vieja.:
  Remove the markers of one enemy siege. Britain loses 1 step in Old Castile.
Retirada de Burgos: Retreat from Burgos
Desde otoño de 1812. Cada fuerza de Gran Bretaña con 3 unidades o más tira por desgaste.:
  From autumn 1812. Each of Britain's forces of 3 units or more rolls for attrition.
Tratado de Valençay: Treaty of Valençay
Desde invierno de 1813. España pierde 1 PV y descarta 2 cartas al azar.:
  From winter 1813. Spain loses 1 VP and discards 2 cards at random.
Batida del Roncal: Sweep of the Roncal
España pierde 1 paso en Navarra o Aragón. Juega 2 puntos de contraguerrilla.:
  Spain loses 1 step in Navarre or Aragon. Play 2 counter-guerrilla points.
Asalto de Castro Urdiales: Storming of Castro Urdiales
Toma Gijón, Santander, Bilbao y San Sebastián, salvo donde haya unidades enemigas.:
  Take Gijón, Santander, Bilbao and San Sebastián, except where there are enemy units.
Anexión de Cataluña: Catalonia annexed
Llegan a Perpiñán Pino, Berg, los bávaros y los Cazadores napolitanos. Si controlas Barcelona, ganas 1 PV.:
  Pino, Berg, the Bavarians and the Neapolitan Chasseurs arrive at Perpignan. If you hold Barcelona, gain 1 VP.
Dragones en Castalla: Dragoons at Castalla
En terreno despejado, el enemigo roba 3 cartas de batalla menos.:
  In clear terrain, the enemy draws 3 battle cards fewer.
Maya y Roncesvalles: Maya and Roncesvalles
En montaña o bosque, +2 cartas de batalla.: In mountains or forest, +2 battle cards.
Contraataque de Clauzel: Clauzel's counter-attack
Si defiendes, +2 a la táctica.: If you defend, +2 to tactics.
Cartas de España: Spain's cards
Dos de Mayo: The Second of May
Francia pierde 1 paso en Castilla la Nueva. Levanta 2 partidas.: France loses 1 step in New Castile. Raise 2 bands.
La Junta Central: The Central Junta
Desde otoño de 1808. Llegan a Sevilla Areizaga, Del Parque, la división 17, Penne y el depósito 3.:
  From autumn 1808. Areizaga, Del Parque, division 17, Penne and depot 3 arrive at Seville.
Regreso de Dinamarca: Return from Denmark
Desde otoño de 1808. Llegan a Santander La Romana, las divisiones 16 y 18 y el regimiento de la Princesa.:
  From autumn 1808. La Romana, divisions 16 and 18 and the Princess's Regiment arrive at Santander.
Defensa de Gerona: Defence of Gerona
Llegan a Gerona Álvarez de Castro, O'Donnell y la división 19.:
  Álvarez de Castro, O'Donnell and division 19 arrive at Gerona.
Agustina de Aragón: Agustina of Aragon
Quita los marcadores de un asedio enemigo. Una unidad tuya del mapa recupera 1 paso.:
  Remove the markers of one enemy siege. One of your units on the map regains 1 step.
El corso terrestre: Privateers on land
Desde primavera de 1809. Levanta 3 partidas.: From spring 1809. Raise 3 bands.
Intrigas en París: Intrigue in Paris
Desde invierno de 1808. Se va Napoleón. Francia descarta 1 carta al azar.:
  From winter 1808. Napoleon leaves. France discards 1 card at random.
Reconquista de Vigo: Vigo retaken
Desde primavera de 1809. Francia pierde 1 paso en Galicia. Toma Vigo, Coruña, Ferrol y Ribadeo, salvo donde haya unidades enemigas.:
  From spring 1809. France loses 1 step in Galicia. Take Vigo, Corunna, Ferrol and Ribadeo, except where there are enemy units.
Cádiz cierra sus puertas: Cádiz shuts its gates
No entra guarnición británica. Si tu bando controla Cádiz, ganas 1 PV.:
  No British garrison is let in. If your side holds Cádiz, gain 1 VP.
La plata de América: American silver
Recibe 2 puntos de reemplazo. Juega 2 puntos de redespliegue.: Gain 2 replacement points. Play 2 redeployment points.
La jornada de Bailén: The day of Bailén
+2 cartas de batalla, y el enemigo roba 2 menos.: +2 battle cards, and the enemy draws 2 fewer.
El tambor del Bruc: The drummer of El Bruc
Si defiendes en montaña o bosque, +2 cartas de batalla.: If you defend in mountains or forest, +2 battle cards.
Las Cortes de Cádiz: The Cortes of Cádiz
Roba 1 carta. Si tu bando controla Cádiz, ganas 2 PV.: Draw 1 card. If your side holds Cádiz, gain 2 VP.
La marcha de Alburquerque: Alburquerque's march
Llegan a Cádiz Alburquerque y la división 21. Juega 3 puntos de redespliegue.:
  Alburquerque and division 21 arrive at Cádiz. Play 3 redeployment points.
Consejo de Regencia: Council of Regency
Llegan a Cádiz Freire, Lacy, Ballesteros, la división 20, Henestrosa y el depósito 3.:
  Freire, Lacy, Ballesteros, division 20, Henestrosa and depot 3 arrive at Cádiz.
Whittingham y Roche: Whittingham and Roche
Llegan a Alicante las divisiones 23 y 24. Las paga Gran Bretaña, que gana 1 PV.:
  Divisions 23 and 24 arrive at Alicante. Britain pays for them, and gains 1 VP.
Golpes del Empecinado: El Empecinado strikes
Juega 4 puntos de guerrilla.: Play 4 guerrilla points.
Sorpresa de Arlabán: Ambush at Arlabán
Se vacían los depósitos de Francia en el mapa. Levanta 1 partida.:
  France's depots on the map are emptied. Raise 1 band.
La Rovirada: Rovira's coup
Francia pierde 1 paso en Cataluña. Toma Figueras si no hay en ella unidades enemigas.:
  France loses 1 step in Catalonia. Take Figueras if no enemy units are there.
La expedición cántabra: The Cantabrian expedition
Toma Ribadeo, Gijón y Santander, salvo donde haya unidades enemigas. Llega a Gijón la división 22.:
  Take Ribadeo, Gijón and Santander, except where there are enemy units. Division 22 arrives at Gijón.
Alistamiento general: The general levy
Llegan a la reserva la Princesa, los Garrochistas y los Carabineros. Recibe 4 puntos de reemplazo.:
  The Princess's Regiment, the Garrochistas and the Carabineers join the reserve. Gain 4 replacement points.
El año del hambre: The year of hunger
Desde otoño de 1811. Cada fuerza de Francia en Castilla la Nueva o La Mancha tira por desgaste.:
  From autumn 1811. Each of France's forces in New Castile or La Mancha rolls for attrition.
Zayas en La Albuera: Zayas at Albuera
Si defiendes, +3 cartas de batalla.: If you defend, +3 battle cards.
Los lanceros del Charro: El Charro's lancers
El enemigo roba 1 carta de batalla menos.: The enemy draws 1 battle card fewer.
¡Viva la Pepa!: The Constitution of 1812
Ganas 2 PV. Levanta 1 partida.: Gain 2 VP. Raise 1 band.
Tratado de Velikie Luki: Treaty of Velikiye Luki
Desde verano de 1812. Alianza con Rusia. La Guerra en Europa sube 1.:
  From summer 1812. An alliance with Russia. The War in Europe rises by 1.
La reserva de Andalucía: The Andalusian reserve
Llegan a Cádiz las divisiones 12, 14 y 15, Henestrosa y el depósito 3, si no están en juego.:
  Divisions 12, 14 and 15, Henestrosa and depot 3 arrive at Cádiz, if they are not in play.
Protesta de Ballesteros: Ballesteros protests
Desde otoño de 1812. No servirá a un inglés. Se va Ballesteros. Ganas 1 PV, y Gran Bretaña pierde 1.:
  From autumn 1812. He will serve no Englishman. Ballesteros leaves. Gain 1 VP, and Britain loses 1.
Mina toma Tafalla: Mina takes Tafalla
Francia pierde 1 paso en Navarra, Aragón o Vascongadas. Juega 2 puntos de guerrilla.:
  France loses 1 step in Navarre, Aragon or the Basque Provinces. Play 2 guerrilla points.
Reglamento de partidas: The bands regulated
Llegan a la reserva las Guardias Españolas, la Princesa, los Garrochistas y los Carabineros. Levanta 2 partidas.:
  The Spanish Guards, the Princess's Regiment, the Garrochistas and the Carabineers join the reserve. Raise 2 bands.
Bloqueo de Pamplona: Blockade of Pamplona
Cae Pamplona, Zaragoza o Astorga, si tu bando la asedia.:
  Pamplona, Saragossa or Astorga falls, if your side besieges it.
El ardid de Van Halen: Van Halen's ruse
Desde otoño de 1813. Francia pierde 2 pasos en Cataluña o Aragón. Toma Lérida y Mequinenza, salvo donde haya unidades enemigas.:
  From autumn 1813. France loses 2 steps in Catalonia or Aragon. Take Lérida and Mequinenza, except where there are enemy units.
Vuelve el Deseado: Ferdinand returns
Desde invierno de 1813. Si tu bando controla Madrid, ganas 3 PV; si no, 1.:
  From winter 1813. If your side holds Madrid, gain 3 VP; if not, 1.
Fin del sitio de Cádiz: The siege of Cádiz ends
Desde verano de 1812. Tus unidades del mapa recuperan 2 pasos. Juega 2 puntos de operaciones.:
  From summer 1812. Your units on the map regain 2 steps. Play 2 operation points.
San Marcial: San Marcial
Si defiendes, +2 cartas de batalla, o +4 con Freire.: If you defend, +2 battle cards, or +4 with Freire.
Morillo en La Puebla: Morillo at La Puebla
Si atacas, +2 cartas de batalla.: If you attack, +2 battle cards.
Cartas de Gran Bretaña: Britain's cards
Desembarco en el Mondego: Landing at Mondego Bay
Llegan a Figueira Hill, Dalrymple, la división 9 y la Legión Alemana. Juega 4 puntos de redespliegue.:
  Hill, Dalrymple, division 9 and the German Legion arrive at Figueira. Play 4 redeployment points.
El ejército de Moore: Moore's army
Desde otoño de 1808. Llegan a Lisboa Moore, Hope, las divisiones 3 y 4 y la brigada Paget.:
  From autumn 1808. Moore, Hope, divisions 3 and 4 and Paget's brigade arrive at Lisbon.
Baird en Coruña: Baird at Corunna
Desde otoño de 1808. Llegan a Coruña Baird, la división 5, la brigada de la Guardia y el depósito 2.:
  From autumn 1808. Baird, division 5, the Guards brigade and depot 2 arrive at Corunna.
Convención de Sintra: Convention of Cintra
Si tu bando controla Torres Vedras, se van Junot y Dalrymple, y Francia pierde 3 pasos en Estremadura.:
  If your side holds Torres Vedras, Junot and Dalrymple leave, and France loses 3 steps in Estremadura.
Las reformas de Beresford: Beresford's reforms
Desde primavera de 1809. Llegan a Lisboa Beresford, Silveira, Hamilton, Lecor, Pack y Bradford.:
  From spring 1809. Beresford, Silveira, Hamilton, Lecor, Pack and Bradford arrive at Lisbon.
La Quinta Coalición: The Fifth Coalition
Desde primavera de 1809. Se van Napoleón y Lannes. La Guerra en Europa sube 1.:
  From spring 1809. Napoleon and Lannes leave. The War in Europe rises by 1.
La marcha de Craufurd: Craufurd's march
Desde primavera de 1809. Llegan a Lisboa la división 8, Cotton y los pontoneros. Juega 1 punto de operaciones, con 2 más de movimiento.:
  From spring 1809. Division 8, Cotton and the pontoneers arrive at Lisbon. Play 1 operation point, with 2 more movement points.
Llamada a la Ordenanza: The Ordenança called out
Levanta 1 partida. Juega 1 punto de guerrilla.: Raise 1 band. Play 1 guerrilla point.
La flota en Coruña: The fleet at Corunna
Juega 5 puntos de redespliegue.: Play 5 redeployment points.
Riña con Cuesta: Quarrel with Cuesta
Desde primavera de 1809. Reabastece tus depósitos del mapa y gana 1 PV. España descarta 1 carta al azar.:
  From spring 1809. Restock your depots on the map and gain 1 VP. Spain discards 1 card at random.
La línea de Vimeiro: The line at Vimeiro
Si defiendes, +2 cartas de batalla.: If you defend, +2 battle cards.
El paso del Duero: Crossing the Douro
Si atacas, +1 a la táctica, y el enemigo roba 2 cartas de batalla menos.:
  If you attack, +1 to tactics, and the enemy draws 2 battle cards fewer.
Líneas de Torres Vedras: Lines of Torres Vedras
Llega a Lisboa el depósito portugués. Francia pierde 4 pasos en Estremadura.:
  The Portuguese depot arrives at Lisbon. France loses 4 steps in Estremadura.
Tierra quemada: Scorched earth
Cada fuerza de Francia en Portugal tira por desgaste.: Each of France's forces in Portugal rolls for attrition.
Graham en Cádiz: Graham at Cádiz
Llegan a Cádiz Graham, Spencer, Skerrett y la Infantería de Marina.:
  Graham, Spencer, Skerrett and the Royal Marines arrive at Cádiz.
Nuevas divisiones: New divisions
Llegan a Lisboa las divisiones 6 y 7, Le Marchant, los Highlanders y el depósito 3.:
  Divisions 6 and 7, Le Marchant, the Highlanders and depot 3 arrive at Lisbon.
Trant en Coímbra: Trant at Coimbra
Llegan a Oporto Trant y D'Urban. Francia pierde 1 paso en la Beira.:
  Trant and D'Urban arrive at Oporto. France loses 1 step in Beira.
Asalto a la brecha: Storming the breach
Desde primavera de 1811. Cae Ciudad Rodrigo o Badajoz, si tu bando la asedia. Pierdes 1 paso en León o Extremadura.:
  From spring 1811. Ciudad Rodrigo or Badajoz falls, if your side besieges it. You lose 1 step in León or Extremadura.
El tren de Dickson: Dickson's siege train
Añade 2 marcadores a un asedio de tu bando.: Add 2 markers to one of your side's sieges.
Comercio con América: Trade with the Americas
Londres cobra su ayuda. Ganas 1 PV, y España pierde 1.: London names its price. Gain 1 VP, and Spain loses 1.
El ucase del zar: The Tsar's ukase
Desde invierno de 1810. Rusia rompe el bloqueo. La Guerra en Europa sube 1.:
  From winter 1810. Russia breaks the blockade. The War in Europe rises by 1.
El Príncipe Regente: The Prince Regent
Desde invierno de 1810. Llegan a Lisboa la brigada Fane y el depósito 4. Roba 2 cartas.:
  From winter 1810. Fane's brigade and depot 4 arrive at Lisbon. Draw 2 cards.
La cresta de Buçaco: The ridge of Buçaco
Si defiendes, +2 cartas de batalla, o +4 en montaña.: If you defend, +2 battle cards, or +4 in mountains.
Sorpresa de Arroyomolinos: Surprise at Arroyomolinos
Si atacas, +1 carta de batalla, o +3 con Hill.: If you attack, +1 battle card, or +3 with Hill.
El Beresina: The Berezina
Desde invierno de 1812. Francia descarta 1 carta al azar. La Guerra en Europa sube 1.:
  From winter 1812. France discards 1 card at random. The War in Europe rises by 1.
La Sexta Coalición: The Sixth Coalition
Desde primavera de 1813. Roba 1 carta. La Guerra en Europa sube 1.:
  From spring 1813. Draw 1 card. The War in Europe rises by 1.
Leipzig: Leipzig
Desde otoño de 1813. Se van los bávaros y las brigadas de Nassau y Baden. La Guerra en Europa sube 2.:
  From autumn 1813. The Bavarians and the Nassau and Baden brigades leave. The War in Europe rises by 2.
La escuadra de Popham: Popham's squadron
Toma Gijón, Santander y Bilbao, salvo donde haya unidades enemigas. Llega a Santander el depósito 4.:
  Take Gijón, Santander and Bilbao, except where there are enemy units. Depot 4 arrives at Santander.
La expedición de Sicilia: The Sicilian expedition
Llegan a Alicante Murray, la división 9, Spencer y Fane, si no están en juego.:
  Murray, division 9, Spencer and Fane arrive at Alicante, if they are not in play.
Wellington, generalísimo: Wellington in supreme command
Desde otoño de 1812. Si Wellington está en el mapa, ganas 2 PV y España roba 1 carta.:
  From autumn 1812. If Wellington is on the map, gain 2 VP and Spain draws 1 card.
¡Adiós, Portugal!: Farewell, Portugal!
Desde primavera de 1813. Juega 4 puntos de operaciones, con 3 puntos más de movimiento.:
  From spring 1813. Play 4 operation points, with 3 more movement points.
Cuarteles de invierno: Winter quarters
Desde invierno de 1812. Llegan a Lisboa Hope, los Highlanders, la Legión Lusitana y Lagos. Tus unidades del mapa recuperan 2 pasos.:
  From winter 1812. Hope, the Highlanders, the Lusitanian Legion and Lagos arrive at Lisbon. Your units on the map regain 2 steps.
Incendio de San Sebastián: San Sebastián burns
Desde primavera de 1813. Cae San Sebastián o Burgos, si tu bando la asedia. España, agraviada, gana 1 PV.:
  From spring 1813. San Sebastián or Burgos falls, if your side besieges it. Spain, aggrieved, gains 1 VP.
Captura de la Chesapeake: The Chesapeake taken
Desde verano de 1813. La Guerra de 1812 baja 1. Recibe 2 puntos de reemplazo del Reino Unido.:
  From summer 1813. The War of 1812 falls by 1. Gain 2 United Kingdom replacement points.
Los Arapiles: The Arapiles
+1 carta de batalla, o +4 con Wellington.: +1 battle card, or +4 with Wellington.
Carga de Garcihernández: Charge at García Hernández
Si atacas en terreno despejado, +2 cartas de batalla.: If you attack in clear terrain, +2 battle cards.
Elige una división que marcha a Europa: Choose a division to send to Europe
"{division} marcha de {space} a Europa": "{division} marches from {space} to Europe"
"{division} vuelve de Europa": "{division} returns from Europe"
"{unit} no conoce las sendas de este país": "{unit} does not know the paths of this country"
Cada vez que sube la Guerra en Europa, Francia envía dos divisiones a Europa. Vuelven a su reserva cuatro turnos después.:
  Each time that the War in Europe rises, France sends two divisions to Europe. They come back to its reserve four turns later.
