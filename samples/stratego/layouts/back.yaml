# What the enemy sees.
size: [64, 64]
elements:
  - {rect: [0, 0, 64, 64], radius: 8, fill: owner, stroke: "#00000080", stroke-width: 1}
  - {rect: [4, 4, 56, 56], radius: 5, fill: "#00000020", stroke: "#ffffff48", stroke-width: 1}
  - {picture: [12, 12, 40, 40], art: art/back.svg}
