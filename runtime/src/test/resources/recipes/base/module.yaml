format: 1
id: recipes
version: 1.0.0
title: A field for trying the recipes
seats: {red: {name: Red}, blue: {name: Blue}}
attributes:
  pieces:
    strength: {type: 0..9, default: 0}
    movement: {type: 0..9, default: 2}
    type: [foot, horse, gun, general]
    nation: [britain, holland]
    elite: boolean
    tactics: {type: 0..6, default: 0}
    command: {type: 0..6, default: 0}
  spaces:
    capital: boolean
  regions:
    home: seat
  cards:
    points: {type: 0..4, default: 0}
packs:
