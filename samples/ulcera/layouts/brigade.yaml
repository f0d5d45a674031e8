size: [48, 48]
elements:
  - {rect: [0, 0, 48, 48], radius: 5, fill: "{nation}", stroke: black}
  - {text: "{name}", size: 11}
