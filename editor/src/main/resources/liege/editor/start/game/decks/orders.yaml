name: «Orders»
layout: order-card
<<^own-cards>>

cards:
  fresh-drafts: {name: «Fresh drafts», count: 8, points: 2, event: [recover: 2]}
  camp-fever: {name: «Camp fever», count: 6, points: 3, event: [losses: {seat: enemy, steps: 1}]}
  council-of-war: {name: «Council of war», count: 6, points: 2, event: [draw: {deck: orders, count: 2}]}
  stolen-march: {name: «Stolen march», count: 6, points: 2, event: [play-first, operations: 1]}
  bold-stroke: {name: «Bold stroke», count: 6, points: 1, event: [roll: {needs: 4, then: [operations: 3]}]}
  early-winter: {name: «Early winter», count: 2, points: 3, event: [end-turn]}
<</own-cards>>
