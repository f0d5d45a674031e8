name: Orders
cards:
  feast: {name: Feast, event: [{score: {points: 2, seat: red}}]}
