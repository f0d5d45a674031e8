format: 1
id: my-game
version: 0.1.0
title: My game
description: Three to five clans contend for the beacons of six isles. The fields pay for crews, but only the fires win the game.
languages: [en, es]
main-scenario: three

seats:
  red:    {name: Red, color: "#b5483c"}
  blue:   {name: Blue, color: "#2f639f"}
  green:  {name: Green, color: "#2f7d4a"}
  orange: {name: Orange, color: "#d9771a"}
  purple: {name: Purple, color: "#7d4fa0"}

attributes:
  spaces:
    income: {type: 0..9, default: 0, description: The coins that it yields each year.}
    beacon: {type: 0..9, default: 0, description: The points that it scores each year.}
  regions:
    bonus: {type: 0..9, default: 1, description: The coins for holding all of it.}
  pieces:
    cost:     {type: 0..9, default: 0, description: Its price in coins.}
    strength: {type: 0..9, default: 1, description: The dice that it is good for.}
    movement: {type: 0..9, default: 1, description: How many borders or lanes it can cross.}

# These packs and the events in the folder rules are all the rules. A value that starts with = is a formula, and "cite"
# points to the rulebook in the folder text.
packs:
  calendar: {track: year, last: 6}
  turn-order:
    priority: = points_of(seat)          # the leader goes first, so the others can answer
  phases:
    sequence: [income, purchase, movement, combat]
    automatic: [combat]
    cite: {sequence: 1.2}
  control:
  treasury:
  income:
    base: 1
  purchase:
    placed-in: = space.control == seat and space.income > 0
    per-space: 2
    step-price: 2
    cite: {purchase: 2.2, placement: 2.2, funds: 2.2}
  unit-movement:
    cite: {movement: 3.1}
  attacks:
    several-spaces: false
  opposed-dice:
    dice: = unit.strength
    bonuses:
      - {name: Cliffs, when: = not attacking and target.terrain == "cliffs", by: 1}
    cite: {combat: 4.2}
  advance:
    cite: {advance: 4.3}
  scoring:
    track: points
    per-space: = space.beacon
    target: 20
    tie-break: = seat.funds
