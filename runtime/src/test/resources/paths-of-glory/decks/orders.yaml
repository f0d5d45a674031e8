name: Orders
cards:
  probe: {name: Probe, count: 4, points: 2}
  push: {name: Push, count: 4, points: 3}
  offensive: {name: Offensive, count: 2, points: 5}
