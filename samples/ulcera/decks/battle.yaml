name: Cartas de batalla
layout: battle
back: battle-back
cards:
  left-flank:  {name: Flanco izquierdo, count: 9, art: art/left-flank.svg, description: Envolvimiento o defensa}
  right-flank: {name: Flanco derecho, count: 9, art: art/right-flank.svg, description: Envolvimiento o defensa}
  skirmish:    {name: Escaramuza, count: 10, art: art/skirmish.svg, description: Tiradores al frente}
  echelon:     {name: Escalón, count: 12, art: art/echelon.svg, description: Avance en orden oblicuo}
  charge:      {name: Carga, count: 6, art: art/charge.svg, description: Carga o defensa}
  reserve:     {name: Reserva, count: 6, art: art/reserve.svg, description: Vale por cualquier otra}
