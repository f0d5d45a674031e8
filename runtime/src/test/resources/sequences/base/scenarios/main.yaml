setup:
  a1: [{piece: foot, owner: red}, {piece: horse, owner: red}]
  c1: [{piece: foot, owner: blue}, {piece: horse, owner: blue, face: worn}]
  b3: [{piece: foot, owner: green}, {piece: horse, owner: green}]
