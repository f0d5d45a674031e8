name: Battle cards
layout: battle
back: back
cards:
  volley:      {name: Volley, count: 8, art: art/volley.svg, description: Answered by a volley}
  charge:      {name: Charge, count: 7, art: art/charge.svg, description: "Unanswered, it costs one more step"}
  flank:       {name: Flank, count: 6, art: art/flank.svg, description: Whoever answers takes the lead}
  second-line: {name: Second line, count: 3, art: art/second-line.svg, description: Stands for any other}
