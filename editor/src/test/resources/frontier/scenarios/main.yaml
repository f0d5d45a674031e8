name: Standard
setup:
  mill: {piece: guard, owner: red}
  ford: {piece: scout, owner: blue, face: spent}
  land.map:
    - {piece: guard, owner: blue, at: [450, 250], angle: 60, label: blue, states: {hits: 2}}
  red.hand: [feast]
tracks: {glory: {red: 1}, gold: 5}
variables: {raids.count: 1}
