format: 1
id: my-game
version: 0.1.0
title: My game
description: Two houses fight for an island's crown, with blocks whose faces only their owner sees.
languages: [en, es]

seats:
  heron: {name: Heron, color: "#2d5f9a"}
  boar:  {name: Boar, color: "#a83a2c"}

attributes:
  pieces:
    strength:  {name: Strength, type: 0..4, default: 0, description: Its steps. It throws as many dice.}
    class:     {name: Class, type: [A, B, C], default: C, description: When it fires. A comes first.}
    firepower: {name: Firepower, type: 1..5, default: 1, description: A die hits with this or less.}
    movement:  {name: Movement, type: 1..3, default: 2, description: How many areas it moves.}
  spaces:
    crowns: {name: Crowns, type: 0..2, default: 0, description: What it scores each winter.}
  regions:
    home: {type: seat, description: Who holds it at the start.}
  cards:
    points: {name: Points, type: 0..3, default: 0, description: How many areas it activates.}
    timing: {name: Timing, type: [round, battle], default: round, description: When its event is played.}
    note:   {type: text, description: What is printed on it.}

# These packs and the cards' events are all the rules. Liege's docs/combat-packs.md describes the battles, and "cite"
# points to text/rulebook.md.
packs:
  calendar: {track: year, last: 4}
  turn-order: {changes: rotates}
  forces:
    destroyed: {heron: heron-fallen, boar: boar-fallen}
  control:
  card-driven:
    deck: orders
    hand-size: 5
    rounds: 4
    simultaneous: true
    reshuffled: true
    free-points: 0
    cite: {uses: 2.1, battle-events: 4.1}
  activate-spaces:
    cite: {activation: 3.1}
  unit-movement:
    cite: {movement: 3.2}
  ground:
    stops: = link.end.terrain != "fields"
    cite: {terrain: 3.2}
  stacking:
    limit: 4
    cite: {stacking: 3.3}
  dice-pool:
    rounds: 3
    initiative: = index(["A", "B", "C"], unit.class)
    hits-on: = unit.firepower
    bonuses:
      - {name: High ground, when: = not attacking and target.terrain == "hills", by: 1}
      - {name: Horses among trees, when: = unit.kind == "knights" and target.terrain == "woods", by: -1}
      - {name: Ambush, when: '= round == 1 and in_force_for("ambush", unit.owner)', by: 1}
    may-retreat: = round > 1
    cite: {combat: 4.1, rounds: 4.2, fire: 4.3, losses: 4.3, retreat: 4.4}
  scoring:
    per-space: = space.crowns
    wins: = any(piece.kind == "claimant" for piece in destroyed_of(next(seat)).pieces)
    reason: the rival claimant has fallen
    checked: always
    tie-break: = 1 if holder("kingsmoot") == seat else 0
  replacements:
    per-turn: = 0 if turn() == 4 else 5
    rebuild-cost: = 2 if any(space.crowns > 0 and holder(space) == piece.owner and not unfit(piece, space) for space in spaces) else 0
    rebuilt-steps: 2
    rebuilt-in: = space.crowns > 0 and holder(space) == piece.owner
    cite: {replacements: 5.2}
