# Each text as it is written in the module, with its Spanish. The shared packs bring their own.
Two hidden armies face each other across the lakes. Take the enemy's flag.: >-
  Dos ejércitos ocultos se enfrentan a través de los lagos. Captura la bandera enemiga.
Stratego is a trademark of its owner, who has no part in this sample. The art was made for Liege.: >-
  Stratego es una marca de su propietario, que no ha intervenido en este ejemplo. Los dibujos se hicieron para Liege.
Red: Rojo
Blue: Azul

# Options
First move: Primera jugada
Random: Al azar
Printed ranks: Rangos impresos
Modern sets give the marshal a 10. The original ones gave him a 1.: >-
  Las ediciones modernas dan un 10 al mariscal. Las originales le daban un 1.
Modern: Modernos
Original: Originales
Two-square rule: Regla de las dos casillas
the two-square rule: la regla de las dos casillas
A piece may not cross the same border on four turns running.: >-
  Una pieza no puede cruzar el mismo borde en cuatro turnos seguidos.
Move limit: Límite de jugadas
The game is a draw after this many moves. 0 is no limit.: Tras estas jugadas hay empate. Con 0 no hay límite.

# Scenarios
Classic: Clásico
Forty pieces a side, filling four rows.: Cuarenta piezas por bando, que llenan cuatro filas.
Quick game, 10 pieces: Partida rápida, 10 piezas
Ten pieces a side, placed anywhere in your four rows.: Diez piezas por bando, donde quieras de tus cuatro filas.
Quick game, 8 pieces: Partida rápida, 8 piezas
Eight pieces a side, placed anywhere in your four rows.: Ocho piezas por bando, donde quieras de tus cuatro filas.

# The board
The field: El campo de batalla
Field: Campo
Lake: Lago
Red's camp: Campamento rojo
Blue's camp: Campamento azul

# The army
Army: Ejército
Marshal: Mariscal
Colonel: Coronel
Major: Comandante
Captain: Capitán
Lieutenant: Teniente
Sergeant: Sargento
Miner: Minador
Scout: Explorador
Spy: Espía
Bomb: Bomba
Flag: Bandera
