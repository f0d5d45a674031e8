format: 1
id: sequences
version: 1.0.0
title: Sequences
seats: {red: {name: Red}, blue: {name: Blue}, green: {name: Green}}
attributes:
  regions: {bonus: {type: 0..9, default: 0}}
  spaces: {income: {type: 0..9, default: 0}, objective: {type: 0..9, default: 0}}
  pieces:
    strength: {type: 0..9, default: 1}
    movement: {type: 0..9, default: 1}
    cost: {type: 0..9, default: 0}
    arrives: {type: 0..9, default: 0}
    formation: [left, right]
  cards: {points: {type: 0..9, default: 0}, status: {type: 0..9, default: 0}, once: boolean, seat: seat, formation: [left, right]}
packs:
