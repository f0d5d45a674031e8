size: [200, 280]
elements:
  - {rect: [0, 0, 200, 280], radius: 12, fill: owner, stroke: "#3b3328", stroke-width: 2}
  - {rect: [11, 11, 178, 258], radius: 6, stroke: "#f0d48a", stroke-width: 3}
  - {picture: [40, 56, 120, 120], art: art/rose.svg}
  - {text: The Forty-Five, in: [20, 192, 160, 56], size: 21, bold: true, fill: ink}
