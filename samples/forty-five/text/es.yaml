# The module
The Forty-Five: El Cuarenta y Cinco
? >-
  The Jacobite rising of 1745, for two players, in half an hour. Bonnie Prince Charlie must win Scotland and march on
  London before the King's army comes home from Flanders.
: >-
  El levantamiento jacobita de 1745, para dos jugadores y en media hora. El príncipe Carlos debe ganar Escocia y marchar
  sobre Londres antes de que el ejército del Rey vuelva de Flandes.
The rising: El levantamiento
August 1745. The Prince has landed with seven companions, and the first clans come down to meet him.:
  Agosto de 1745. El Príncipe ha desembarcado con siete compañeros, y los primeros clanes bajan a recibirlo.
Jacobite: Jacobita
Government: Gobierno
Home: Dueño
Victory point: Punto de victoria
Type: Tipo
Strength: Fuerza
Initiative: Iniciativa
Tactics: Táctica
Command: Mando
Points: Puntos
Played once: Se juega una vez
First turn: Primer turno
Timing: Momento
Text: Texto

# The map
Britain: Gran Bretaña
Open country: Campo abierto
Hills: Montes
Road: Camino
Pass: Paso
Town: Población
Key: Leyenda
The Jacobite rising · 1745-1746: El levantamiento jacobita · 1745-1746
North Sea: Mar del Norte
Irish Sea: Mar de Irlanda
Highlands: Tierras Altas
Lowlands: Tierras Bajas
England: Inglaterra
Edinburgh: Edimburgo
London: Londres
Jacobite losses: Bajas jacobitas
Government losses: Bajas del Gobierno
Events played: Eventos jugados
Month: Mes
Aug 1745: Ago 1745
Dec 1745: Dic 1745
Jan 1746: Ene 1746
Apr 1746: Abr 1746
Victory points: Puntos de victoria

# The armies
The Prince's army: El ejército del Príncipe
The King's army: El ejército del Rey
Prince Charles: Príncipe Carlos
Camerons: Cameron
MacDonalds: MacDonald
Stewarts: Stewart
Athollmen: Hombres de Atholl
Gordons: Gordon
MacGregors: MacGregor
Irish Picquets: Piquetes irlandeses
Guards: Guardias
Dutch: Holandeses
Hessians: Hessianos
Campbells: Campbell

# Battle cards, and words on all cards
Battle cards: Cartas de batalla
Volley: Descarga
Charge: Carga
Flank: Flanco
Second line: Segunda línea
Answered by a volley: Se responde con otra descarga
Unanswered, it costs one more step: Sin respuesta, cuesta un paso más
Whoever answers takes the lead: Quien responde toma la iniciativa
Stands for any other: Vale por cualquier otra
In battle: En batalla
Can be played again: Puede volver a jugarse

# The Prince's cards
The Prince's cards: Cartas del Príncipe
The standard is raised: Se alza el estandarte
The Stewarts and the MacGregors arrive at Glenfinnan.: Llegan a Glenfinnan los Stewart y los MacGregor.
Murray and the Athollmen arrive at Atholl.: Llegan a Atholl Murray y los hombres de Atholl.
The French land: Desembarco francés
From November. Take Montrose if no enemy unit is there. Drummond, the Écossais and the Picquets arrive there.:
  Desde noviembre. Toma Montrose si no hay unidades enemigas. Llegan allí Drummond, los Écossais y los Piquetes.
From October. Take Aberdeen if no enemy unit is there. The Gordons arrive there.:
  Desde octubre. Toma Aberdeen si no hay unidades enemigas. Llegan allí los Gordon.
The Manchester Regiment: El regimiento de Manchester
If you hold Manchester, Townley arrives there and you gain 1 VP.:
  Si controlas Manchester, llega allí Townley y ganas 1 PV.
The fiery cross: La cruz de fuego
If off the map, the Prince and the Camerons arrive at Glenfinnan. One of your units regains a step.:
  Si no están en el mapa, llegan a Glenfinnan el Príncipe y los Cameron. Una unidad tuya recupera un paso.
The Netherbow Port: La puerta de Netherbow
If you hold Stirling, take Edinburgh unless an enemy unit is there.:
  Si controlas Stirling, toma Edimburgo salvo que haya unidades enemigas.
Court at Holyrood: La corte en Holyrood
If you hold Edinburgh, gain 2 VP.: Si controlas Edimburgo, ganas 2 PV.
The feint at Congleton: El amago de Congleton
Play 2 operation points, with 2 more movement points.: Juega 2 puntos de operaciones, con 2 puntos más de movimiento.
Black Friday: El viernes negro
The Government discards 1 card at random. If you hold Derby, gain 2 VP.:
  El Gobierno descarta 1 carta al azar. Si controlas Derby, ganas 2 PV.
The Highland charge: La carga de los clanes
If you attack, +2 battle cards.: Si atacas, +2 cartas de batalla.
A path through the marsh: Una senda en la ciénaga
The enemy draws 2 battle cards fewer.: El enemigo roba 2 cartas de batalla menos.

# The King's cards
The King's cards: Cartas del Rey
Recall from Flanders: Regreso de Flandes
From November. Cumberland, the Royals and Barrell arrive at London.:
  Desde noviembre. Llegan a Londres Cumberland, los Royals y Barrell.
Marshal Wade: El mariscal Wade
From October. Wade and the Dutch arrive at Newcastle.: Desde octubre. Llegan a Newcastle Wade y los holandeses.
The Hessians at Leith: Los hessianos en Leith
From February. Take Edinburgh if no enemy unit is there. The Hessians arrive there.:
  Desde febrero. Toma Edimburgo si no hay unidades enemigas. Llegan allí los hessianos.
The Argyll militia: La milicia de Argyll
Take Inveraray if no enemy unit is there. The Campbells arrive there.:
  Toma Inveraray si no hay unidades enemigas. Llegan allí los Campbell.
Forbes of Culloden: Forbes de Culloden
Take Inverness if no enemy unit is there. Loudoun arrives there.:
  Toma Inverness si no hay unidades enemigas. Llega allí Loudoun.
Hawley marches north: Hawley marcha al norte
From December. Hawley and Lascelles arrive at Newcastle. One of your units regains a step.:
  Desde diciembre. Llegan a Newcastle Hawley y Lascelles. Una unidad tuya recupera un paso.
Home with the plunder: A casa con el botín
The Jacobites lose 1 step in the Lowlands or England.:
  Los jacobitas pierden 1 paso en las Tierras Bajas o en Inglaterra.
The military roads: Los caminos militares
Bradstreet the spy: El espía Bradstreet
The Jacobites discard 2 cards at random.: Los jacobitas descartan 2 cartas al azar.
God Save the King: Dios salve al Rey
If you hold London, gain 1 VP.: Si controlas Londres, ganas 1 PV.
The new bayonet drill: Esgrima de bayoneta
If you defend, +2 battle cards.: Si defiendes, +2 cartas de batalla.
Belford's guns: Los cañones de Belford
In open country, +3 battle cards.: En campo abierto, +3 cartas de batalla.
