name: Five clans

packs:
  treasury:
    starting: {red: 2, blue: 2, green: 2}

setup:
  tolmhaven: {piece: crew, owner: red, count: 2}
  black-crag: {piece: crew, owner: red}
  millvale: {piece: crew, owner: red}
  nessmouth: {piece: crew, owner: blue, count: 2}
  stack-point: {piece: crew, owner: blue}
  oatlands: {piece: crew, owner: blue}
  ulwick: {piece: crew, owner: green, count: 2}
  storm-nab: {piece: crew, owner: green}
  ryefield: {piece: crew, owner: green}
  skarport: {piece: crew, owner: orange, count: 2}
  gull-head: {piece: crew, owner: orange}
  barleigh: {piece: crew, owner: orange}
  vellport: {piece: crew, owner: purple, count: 2}
  seal-rock: {piece: crew, owner: purple}
  haylands: {piece: crew, owner: purple}
