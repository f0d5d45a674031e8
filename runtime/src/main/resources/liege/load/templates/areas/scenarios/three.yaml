name: Three clans

packs:
  turn-order:
    takes-part: = seat not in ["orange", "purple"]
  treasury:
    starting: {blue: 1, green: 2}

setup:
  skarport: {piece: crew, owner: red, count: 2}
  gull-head: {piece: crew, owner: red}
  barleigh: {piece: crew, owner: red}
  tolmhaven: {piece: crew, owner: blue, count: 2}
  black-crag: {piece: crew, owner: blue}
  millvale: {piece: crew, owner: blue}
  vellport: {piece: crew, owner: green, count: 2}
  seal-rock: {piece: crew, owner: green}
  haylands: {piece: crew, owner: green}
