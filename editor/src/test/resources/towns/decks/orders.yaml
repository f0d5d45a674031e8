name: Orders
cards:
  march: {name: March, count: 4, ops: 2}
  storm: {name: Storm, count: 2, nation: france, battle: true}
