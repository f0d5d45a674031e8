name: Orders
layout: card
back: card-back

cards:
  march:    {name: March, count: 6, points: 2, note: Activate two areas.}
  campaign: {name: Campaign, count: 4, points: 3, note: Activate three areas.}
  ambush:
    name: Ambush
    count: 3
    points: 1
    timing: battle
    note: "Or, as a battle begins: your dice hit on one pip more in its first round."
    event: [lasting: {id: ambush, name: Ambush, until: battle-ended, seat: player}]
  muster:
    name: Muster
    count: 2
    points: 1
    note: "Or: your blocks regain three steps."
    event: [recover: 3]
  fever:
    name: Fever
    count: 2
    points: 1
    note: "Or: the enemy loses two steps from areas with three blocks or more."
    event: [losses: {seat: enemy, steps: 2, units: '= len(friends(unit.space, unit.owner)) >= 3'}]
  ships:
    name: Ships
    points: 2
    note: "Or: take Northport or Southport, if no enemy block is there."
    event:
      - choose-space:
          where: = space in ["northport", "southport"] and holder(space) != player() and not has_foes(space, player())
          then: [take-control: {spaces: '= [space]'}]
