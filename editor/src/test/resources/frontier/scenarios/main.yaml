name: Standard
setup:
  mill: {piece: guard, owner: red}
  ford: {piece: scout, owner: blue}
tracks: {glory: {red: 1}}
variables: {raids.count: 1}
