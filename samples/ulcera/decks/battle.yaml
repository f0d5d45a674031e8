name: Cartas de batalla
layout: battle
back: battle-back
cards:
  left-flank:  {name: Flanco izquierdo, count: 9, description: Envolvimiento o defensa}
  right-flank: {name: Flanco derecho, count: 9, description: Envolvimiento o defensa}
  skirmish:    {name: Escaramuza, count: 10, description: Tiradores al frente}
  echelon:     {name: Escalón, count: 12, description: Avance en orden oblicuo}
  charge:      {name: Carga, count: 6, description: Carga o defensa}
  reserve:     {name: Reserva, count: 6, description: Vale por cualquier otra}
