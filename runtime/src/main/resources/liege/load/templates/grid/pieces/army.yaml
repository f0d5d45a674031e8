name: Army
owners: [white, black]       # each seat has the whole roster
layout: disc

pieces:
  king:    {name: King, count: 1, rank: 1}
  guard:   {name: Guard, count: 2, rank: 3}
  rider:   {name: Rider, count: 2, rank: 2, range: 3}
  soldier: {name: Soldier, count: 3, rank: 1}
