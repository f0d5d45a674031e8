size: [60, 60]
elements:
  - {rect: [0, 0, 60, 60], radius: 5, fill: "{nation}", stroke: black}
  - {text: "{name}", size: 11}
