name: Clans
owners: [red, blue, green, orange, purple]       # each seat has the whole roster, and can never have more
layout: disc

pieces:
  crew: {name: Crew, count: 10, cost: 3, art: art/crew.svg}
  longship:
    name: Longship
    count: 2
    cost: 7
    strength: 2
    movement: 2
    art: art/longship.svg
    faces: {whole: {}, battered: {strength: 1}}
