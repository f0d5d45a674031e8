name: Four clans

packs:
  turn-order:
    takes-part: = seat != "purple"
  treasury:
    starting: {green: 2, orange: 2}

setup:
  skarport: {piece: crew, owner: red, count: 2}
  gull-head: {piece: crew, owner: red}
  barleigh: {piece: crew, owner: red}
  ulwick: {piece: crew, owner: blue, count: 2}
  storm-nab: {piece: crew, owner: blue}
  ryefield: {piece: crew, owner: blue}
  nessmouth: {piece: crew, owner: green, count: 2}
  stack-point: {piece: crew, owner: green}
  oatlands: {piece: crew, owner: green}
  vellport: {piece: crew, owner: orange, count: 2}
  seal-rock: {piece: crew, owner: orange}
  haylands: {piece: crew, owner: orange}
