Three to five clans contend for the beacons of six isles. The fields pay for crews, but only the fires win the game.: De tres a cinco clanes se disputan los faros de seis islas. Los campos pagan las tripulaciones, pero solo los fuegos dan la victoria.
Red: Rojo
Blue: Azul
Green: Verde
Orange: Naranja
Purple: Morado
Three clans: Tres clanes
Four clans: Cuatro clanes
Five clans: Cinco clanes
Clans: Clanes
Crew: Tripulación
Longship: Nave
Hold a feast: Dar un banquete
Cliffs: Acantilados
The coins that it yields each year.: Las monedas que rinde cada año.
The points that it scores each year.: Los puntos que da cada año.
The coins for holding all of it.: Las monedas por tenerla entera.
Its price in coins.: Su precio en monedas.
The dice that it is good for.: Los dados que aporta.
How many borders or lanes it can cross.: Cuántas fronteras o rutas puede cruzar.
The Six Isles: Las Seis Islas
Shore: Costa
Fields: Campos
"Cliffs: +1 to defend": "Acantilados: +1 al defender"
Border: Frontera
Sea lane: Ruta marítima
1 coin a year: 1 moneda al año
1 point a year: 1 punto al año
Year: Año
Year 1: Año 1
Year 2: Año 2
Year 3: Año 3
Year 4: Año 4
Year 5: Año 5
Year 6: Año 6
Points: Puntos
Key: Leyenda
The Great Light: El Gran Faro
Skarport: Puerto Skarra
Gull Head: Cabo Gaviota
Barleigh: Cebadal
Nessmouth: Puerto Ness
Stack Point: Punta Farallón
Oatlands: Avenal
Tolmhaven: Puerto Tolm
Black Crag: Peña Negra
Millvale: Los Molinos
Ulwick: Puerto Ulva
Storm Nab: Cabo Tormenta
Ryefield: Centenal
Vellport: Puerto Vell
Seal Rock: Roca Foca
Haylands: El Henar
Wraymouth: Puerto Wray
Far Tor: Risco Lejano
Cornlea: Trigal
Skarra: Skarra
Ness: Ness
Tolm: Tolm
Ulva: Ulva
Vell: Vell
Wray: Wray
