name: Army
owners: [west, east]         # each seat has the whole roster
layout: counter

pieces:
  infantry: {name: Infantry, count: 3, strength: 3}
  cavalry:  {name: Cavalry, count: 2, strength: 2, range: 3}
