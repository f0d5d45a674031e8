owners: [red, blue]
seen-by: owner
pieces:
  bows: {name: Bows, count: 2, speed: 1, strength: 2, faces: {two: {}, one: {strength: 1}}}
  spears: {name: Spears, count: 2, strength: 3, faces: {three: {}, two: {strength: 2}, one: {strength: 1}}}
