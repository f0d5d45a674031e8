size: [120, 168]
elements:
  - {rect: [0, 0, 120, 168], radius: 8, fill: "#24444d"}
  - {rect: [7, 7, 106, 154], radius: 5, stroke: "#c9a548", stroke-width: 1.5}
  - {picture: [32, 56, 56, 56], art: art/crown.svg}
