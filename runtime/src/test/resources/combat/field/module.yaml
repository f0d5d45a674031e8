format: 1
id: field
version: 1.0.0
title: A field for trying battles
seats: {red: {name: Red}, blue: {name: Blue}}
attributes:
  pieces:
    strength: {type: 0..9, default: 0}
    movement: {type: 0..9, default: 2}
    loss: {type: 1..9, default: 1}
    range: {type: 1..9, default: 1}
    speed: {type: 1..3, default: 2}
    type: [foot, gun, army, corps, general]
    tactics: {type: 0..6, default: 0}
packs:
  calendar: {track: turn, last: 3}
  forces:
    reserve: {red: red-reserve, blue: blue-reserve}
  phases:
  unit-movement:
  retreat:
  advance:
