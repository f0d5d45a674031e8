size: [240, 336]
elements:
  - {rect: [0, 0, 240, 336], radius: 14, fill: owner, stroke: black}
