# Here "red" is a seat, a nation and a colour, and "north" a region and a direction.
format: 1
id: frontier
version: 1.0.0
title: Frontier
languages: [en, es]
main-scenario: main

seats:
  red: {name: Red, color: red}
  blue: {name: Blue}

options:
  first: {name: First move, type: [red, blue, random]}
  fog: boolean

lists:
  nations:
    red: {name: Redland}
    free: {name: Free towns}

attributes:
  pieces:
    fire-power: 1..5
    nation: nations
    allies: list of nations

packs:
  turns:
    first: {option: first}
  raids:
    camp: {red: north, blue: south}
    reward: [{score: 1}]
