name: Meeting engagement

setup:
  "0504": {piece: objective}

  "0203..0205": {piece: infantry, owner: red}
  "0104": [{piece: guns, owner: red}, {piece: infantry, owner: red, label: Guard}]
  "0206": {piece: cavalry, owner: red}

  "0903..0905": {piece: infantry, owner: blue}
  "1004": [{piece: guns, owner: blue}, {piece: infantry, owner: blue, label: Guard}]
  "0902": {piece: cavalry, owner: blue}

  reserve: [{piece: cavalry, owner: red}, {piece: cavalry, owner: blue}]
