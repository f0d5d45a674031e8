format: 1
id: my-game
version: 0.1.0
title: My game
languages: [<<language>>]

seats:
<<#seats>>
  <<id>>: {name: <<name>>, color: "<<color>>"}
<</seats>>

lists:
  types:
    infantry:  {name: «Infantry»}
    cavalry:   {name: «Cavalry»}
    artillery: {name: «Artillery»}
    armor:     {name: «Armour»}
<<#generals>>
    general:   {name: «General»}
<</generals>>
<<#formations>>
  formations:
    main-body: {name: «Main body»}
    vanguard:  {name: «Vanguard»}
<</formations>>

attributes:
<<^majorities>>
  spaces:
    value: {name: «Value», type: 0..99, default: 0, description: «What it is worth in victory points.»}
<</majorities>>
<<#capitals>>
    capital-of: {name: «Capital of», type: seat, description: «The seat whose capital it is.»}
<</capitals>>
  terrain:
    move-cost: {name: «Cost to enter», type: 1..99, default: 1, description: «The movement points that it costs.»}
    cover: {name: «Cover», type: 0..9, default: 0, description: «How much it helps a defender.»}
  pieces:
    type: {name: «Type», type: types, default: infantry}
    strength: {name: «Strength», type: 0..99, default: 0, description: «What it fights with.»}
    movement: {name: «Movement», type: 0..99, default: <<pace>>, description: «Its movement points.»}
<<#generals>>
    initiative: {name: «Initiative», type: 1..9, default: 1, description: «The points that it costs to activate a general.»}
    command: {name: «Command», type: 0..99, default: 0, description: «How many units a general can lead.»}
<<#battle-cards>>
    tactics: {name: «Tactics», type: 0..9, default: 0, description: «The battle cards that a general adds.»}
<</battle-cards>>
<</generals>>
<<#formations>>
    formation: {name: «Formation», type: formations, default: main-body, description: «The chit on which it acts.»}
<</formations>>
<<#card-play>>
  cards:
    points: {name: «Points», type: 0..99, default: 0, description: «The operation points that it gives.»}
<</card-play>>
<<#chits>>
  cards:
    seat: {name: «Seat», type: seat, description: «The seat that acts when the chit is drawn.»}
<<#formations>>
    formation: {name: «Formation», type: formations, description: «The pieces that act. Without one, all do.»}
<</formations>>
<</chits>>

packs:
  calendar: {track: turn, last: 6}
<<#phases>>
  phases: {sequence: [movement, combat], automatic: [combat]}
<</phases>>
<<#card-play>>
  card-driven: {deck: orders, hand-size: 4, rounds: 3}
<</card-play>>
<<#action-points>>
  action-points: {points: 4, per-go: 2}
<</action-points>>
<<#chits>>
  chit-pull: {cup: chits}
<</chits>>
<<#by-space>>
  activate-spaces:
<</by-space>>
  forces:
    destroyed:
<<#seats>>
      <<id>>: <<id>>-losses
<</seats>>
  ground:
    cost: = link.end.terrain.move_cost
<<#hexes>>
    road: = 2 if link.kind == "road" else 0
<</hexes>>
<<#generals>>
  activate-leaders:
    movement: = unit.movement
<</generals>>
<<^generals>>
  unit-movement:
<</generals>>
<<#hexes>>
  stacking: {limit: 3}
  zones-of-control:
<</hexes>>
<<#control>>
  control:
<<#hexes>>
    takes: = space.value > 0<<#capitals>> or space.capital_of != None<</capitals>>
<</hexes>>
<</control>>
<<#odds>>
  odds-combat:
    chart: odds
    shifts:
      - {name: «Cover», by: = -target.terrain.cover}
<</odds>>
<<#fire>>
  fire-combat:
    table: fire
    shifts:
      - {name: «Cover», when: = attacking, by: = -target.terrain.cover}
<</fire>>
<<#dice-pool>>
  dice-pool:
    bonuses:
      - {name: «Cover», when: = not attacking, by: = target.terrain.cover}
<</dice-pool>>
<<#opposed-dice>>
  opposed-dice:
    dice: = (unit.strength + 1) // 2
    bonuses:
      - {name: «Cover», when: = not attacking, by: = target.terrain.cover}
<</opposed-dice>>
<<#battle-cards>>
  battle-cards:
    deck: battle
    wild: [reserve]
    bonuses:
      - {name: «Cover», when: = not attacking, by: = target.terrain.cover}
<</battle-cards>>
<<#retreats>>
  retreat:
<</retreats>>
<<#advances>>
  advance:
<</advances>>
<<#race>>
  scoring:
    track: victory
    per-space: = space.value
    target: 25
<</race>>
<<#objectives>>
  objectives:
    worth: = space.value
    per-unit: 1
<</objectives>>
<<#capitals>>
  turn-order:
    eliminated: = any(space.capital_of == seat and space.control and space.control != seat for space in spaces)
  scoring:
    scores: = turn() == calendar.last
    per-space: = space.value
<</capitals>>
<<#majorities>>
  scoring: {track: victory, target: 25}
  majorities:
    awards: [2, 1]
<</majorities>>
