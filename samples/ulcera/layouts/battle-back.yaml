size: [240, 336]
elements:
  - {rect: [0, 0, 240, 336], radius: 14, fill: "#3d3a36", stroke: "#3b3328", stroke-width: 2}
  - {rect: [12, 12, 216, 312], radius: 8, stroke: "#f0d48a", stroke-width: 3}
  - {rect: [19, 19, 202, 298], radius: 4, stroke: "#f0d48a"}
  - {text: La Úlcera Española, in: [30, 34, 180, 54], size: 22, fill: ink}
  - {ellipse: [50, 98, 140, 140], fill: "#00000040", stroke: "#f0d48a", stroke-width: 3}
  - {picture: [70, 116, 100, 100], art: art/sabres.svg}
  - {text: Batalla, in: [26, 250, 188, 52], size: 28, bold: true, fill: ink}
