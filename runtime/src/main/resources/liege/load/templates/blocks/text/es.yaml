Two houses fight for an island's crown, with blocks whose faces only their owner sees.: Dos casas luchan por la corona de una isla, con bloques cuya cara solo ve su dueño.
The Salt Crown: La corona de sal
The empty throne: El trono vacío
The isle: La isla
Heron: Garza
Boar: Jabalí
Fields: Campos
Woods: Bosque
Hills: Colinas
Lands of the Heron: Tierras de la Garza
Lands of the Boar: Tierras del Jabalí
Fallen of the Heron: Caídos de la Garza
Fallen of the Boar: Caídos del Jabalí
Year: Año
First year: Primer año
Second year: Segundo año
Third year: Tercer año
Last year: Último año
Strength: Fuerza
Class: Clase
Firepower: Fuego
Movement: Movimiento
Crowns: Coronas
Points: Puntos
Timing: Momento
Blocks: Bloques
Claimant: Pretendiente
Knights: Caballeros
Archers: Arqueros
Spears: Lanceros
Scouts: Batidores
Orders: Órdenes
March: Marcha
Campaign: Campaña
Ambush: Emboscada
Muster: Leva
Fever: Fiebres
Ships: Naves
Activate two areas.: Activa dos áreas.
Activate three areas.: Activa tres áreas.
"Or, as a battle begins: your dice hit on one pip more in its first round.": "O, al empezar una batalla: en su primera ronda tus dados aciertan con uno más."
"Or: your blocks regain three steps.": "O: tus bloques recuperan tres pasos."
"Or: the enemy loses two steps from areas with three blocks or more.": "O: el enemigo pierde dos pasos en áreas con tres bloques o más."
"Or: take Northport or Southport, if no enemy block is there.": "O: toma Northport o Southport, si no hay allí bloques enemigos."
High ground: Terreno elevado
Horses among trees: Caballos entre árboles
the rival claimant has fallen: el pretendiente rival ha caído
