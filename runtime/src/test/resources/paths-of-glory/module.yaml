# The supply, activation, movement and combat of Ted Raicer's Paths of Glory (GMT Games), said with the shared packs.
# The map, the units and the fire tables are not here: PathsOfGloryTest adds them. The deck and the sequence are invented.
format: 1
id: paths-of-glory
version: 1.0.0
title: Paths of Glory

seats:
  cp: {name: Central Powers, color: "#6b7078"}
  ap: {name: Allies, color: "#3c6eb4"}

lists:
  nations: [ah, al, be, br, bu, fr, ge, gr, it, mn, ro, ru, sb, tu]
  groups: [central, west, east]

attributes:
  spaces:
    nation: nations
    first-holder: seat
    neutral: boolean
    fort: {type: 0..3, default: 0}
    feeds: groups
    port-of: seat
  connections:
    only-nation: nations
  pieces:
    nation: nations
    size: [army, corps]
    strength: 0..9
    loss: 1..9
    movement: 0..9
    replaced-by: piece
    activates-as: nations
    supply-group: groups
    always-supplied-in: nations
    moves-only-in: list of nations
    first-loss-rank: {type: 0..9, default: 0}
  cards:
    points: 1..5

packs:
  calendar: {track: turn, last: 2}
  card-driven: {deck: orders, hand-size: 3, rounds: 3}
  forces:
    reserve: {cp: cp-reserve, ap: ap-reserve}
  control:
    at-start: = space.first_holder
  forts:
    stands: = space.fort > 0
    strength: = space.fort
    enough: = any(unit.size == "army" for unit in force) or len(force) >= space.fort
    falls-on: = space.fort + 1
  supply:
    source: = space.feeds == unit.supply_group
    open: >-
      = not space.neutral and not has_foes(space, unit.owner)
      and (space.control == unit.owner or besieged(space))
    passes: = not link.only_nation or (link.only_nation == "ru" and unit.supply_group == "east")
    joined: >-
      = space.port_of == unit.owner
      and (unit.supply_group == "west" or (unit.supply_group == "central" and not besieged(space)))
    own-space-open: true
    always: = unit.always_supplied_in and space.nation == unit.always_supplied_in
    needed-for: [movement, combat]
    fate: eliminated
  activate-spaces:
    for-one-phase: true
    cost: = len(distinct([unit.activates_as for unit in force]))
    allowed: = any(in_supply(unit) for unit in force)
  ground:
    passes: = not link.end.neutral and (not link.only_nation or link.only_nation == unit.nation)
    enters: = not unit.moves_only_in or link.end.nation in unit.moves_only_in
  unit-movement:
    select-above: 0
  stacking:
    limit: 3
  fire-combat:
    table: = "army" if any(unit.size == "army" for unit in firing) else "corps"
    shifts:
      - name: Terrain
        when: = attacking and target.terrain in ["mountain", "swamp"]
        by: -1
      - name: Enemy trench
        when: = attacking and opposing and target.dug_by == opposing[0].owner
        by: = -target.trench
      - name: Own trench
        when: = not attacking and firing and target.dug_by == firing[0].owner
        by: 1
    defender-retreats: = min(2, margin) if any(is_whole(unit) for unit in attackers) else 0
  losses:
    absorbs: = unit.loss
    first: = 10 - unit.first_loss_rank if lost == 0 and unit.first_loss_rank > 0 and unit in attackers() else 0
    replacement: = spare.kind == unit.replaced_by
  retreat:
    stepwise: true
    any-order: true
    may-enter: = unit.movement > 0 and (not enemy_fortress(link.end, unit.owner) or besieged(link.end))
    prefer: = (2 if space.control == unit.owner or besieged(space) else 0) + (1 if would_be_supplied(unit, space) else 0)
    may-cancel: = space.terrain in ["forest", "mountain", "swamp"] or space.dug_by == force[0].owner
  advance:
    may-advance: = is_whole(unit) and (not enemy_fortress(target, unit.owner) or besieged(target) or unit.size == "army")
