variables:
  trench: {name: Trench, of: space, type: 0..2}
  dug-by: {of: space, type: seat}
