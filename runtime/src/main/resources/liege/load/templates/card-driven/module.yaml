format: 1
id: my-game
version: 0.1.0
title: My game
description: Two states fight over the salt pans between them. Every card is a choice between marching, mending and its event.

seats:
  duchy:  {name: Duchy, color: "#a63d33"}
  league: {name: League, color: "#2b5f9c"}

attributes:
  spaces:
    value:      {type: 0..9, default: 0, description: What it scores for its holder each year.}
    capital-of: {type: seat, description: Whose capital it is.}
    harbour:    {type: boolean, description: Supply goes by sea between harbours.}
  regions:
    home: {type: seat, description: Who holds its spaces at the start.}
  fortresses:
    walls: {type: 1..9, default: 2, description: What it adds to the defence.}
  pieces:
    size:     {type: [brigade, army], default: brigade, description: Armies fire on the heavier table.}
    strength: {type: 0..20, default: 1, description: What it fires with.}
    loss:     {type: 1..9, default: 1, description: How much of a loss number a step pays.}
    movement: {type: 0..20, default: 3, description: How many roads it can follow.}
  cards:
    points:   {type: 0..9, default: 1, description: What it gives for operations or replacements.}
    note:     {type: text, description: Its event in words.}
    once:     {type: boolean, description: It leaves the game after its event.}
    timing:   {type: [battle], description: Its event is played as a battle begins.}
    earliest: {type: 0..9, default: 0, description: The first year for its event.}

# These packs, the tables and events in the folder rules, and the cards are all the rules. A value that starts with = is a
# formula, and "cite" points to text/rulebook.md.
packs:
  calendar: {track: year, last: 4}
  card-driven:
    deck: orders
    hand-size: 5
    rounds: 4
    cite: {uses: 2.1, battle-events: 4.2}
  forces:
    reserve:   {duchy: duchy-reserve, league: league-reserve}
    destroyed: {duchy: duchy-losses, league: league-losses}
  control:
  activate-spaces:
    for-one-phase: true
    allowed: = any(in_supply(unit) for unit in force)
    cite: {activation: 2.2}
  ground:
    cost: = 2 if in_force("floods") or link.kind == "track" else 1
  unit-movement:
    cite: {movement: 3.1}
  stacking:
    limit: 3
    cite: {stacking: 3.2}
  forts:
    strength: = space.walls if space.fortress else 0
    enough: = any(unit.size == "army" for unit in force) or len(force) >= 2
    falls-on: 5
    cite: {forts: 5.1}
  supply:
    source: = space.capital_of == unit.owner
    open: = not has_foes(space, unit.owner) and (friendly(space, unit.owner) or besieged(space))
    joined: = space.harbour and space.control == unit.owner
    needed-for: [movement, combat]
    fate: loses-step
    cite: {supply: 5.2}
  fire-combat:
    table: = "heavy" if any(unit.size == "army" for unit in firing) else "light"
    shifts:
      - {name: Rough ground, when: = attacking and target.terrain != "plain", by: -1}
      - {name: Earthworks, when: = attacking, by: = -target.earthworks}
      - {name: Ambush, when: '= firing and in_force_for("ambush", firing[0].owner)', by: 2}
    cite: {combat: 4.1, results: 4.2}
  losses:
    absorbs: = unit.loss
    replacement: = unit.size == "army" and spare.size == "brigade"
    alike: true
    cite: {losses: 4.3}
  retreat:
    may-cancel: = space.terrain == "hills" or space.earthworks > 0
    cite: {retreat: 4.4}
  advance:
    may-advance: = is_whole(unit)
    cite: {advance: 4.5}
  replacements:
    per-card: = card.points
    repair-cost: = piece.loss
    rebuild-cost: = piece.loss + 1
    rebuilt-in: = space.capital_of == piece.owner
    cite: {replacements: 2.3}
  scoring:
    per-space: = space.value
    wins: = any(space.capital_of and space.capital_of != seat and space.control == seat for space in spaces)
    reason: "{seat} holds the enemy's capital"
    tie-break: = 1 if space("saltpans").control == seat else 0
