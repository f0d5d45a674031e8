format: 1
id: towns
title: Towns
seats: [north, south]

lists:
  nations:
    france: {name: France, color: "#2b5ea7"}
    spain:  {name: Spain, color: "#d9a520"}

attributes:
  spaces:
    vp:     {name: Victory point, type: boolean}
    nation: {type: nations, default: spain}
  fortresses:
    siege: {type: -2..2, default: 0}
  connections:
    toll: {type: 0..9}
  cards:
    ops:    {type: 1..5, default: 1}
    nation: {type: nations}
    battle: {type: boolean}
