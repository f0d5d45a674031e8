name: Deck
layout: card

cards:
  peasant: {name: Peasant, count: 3, power: 1, note: Score 1 point., event: [score: 1]}
  archer:  {name: Archer, count: 3, power: 2}
  pikeman: {name: Pikeman, count: 3, power: 3}
  knight:  {name: Knight, count: 3, power: 4}
  baron:   {name: Baron, count: 2, power: 5}
  dragon:  {name: Dragon, count: 2, power: 6, note: Lose 1 point., event: [score: -1]}
