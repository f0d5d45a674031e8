name: Orders
layout: card

cards:
  march:  {name: Forced march, count: 4, note: One stack moves twice.}
  ambush: {name: Ambush, count: 3, note: Add 2 to a roll in a forest.}
  rally:  {name: Rally, count: 3, note: Take all hits off one unit.}
  dig:    {name: Dig in, count: 3, note: Put a trench under a stack.}
  relief: {name: Relief, count: 3, note: Bring a unit from the reserve.}
