size: [48, 48]
elements:
  - {rect: [0, 0, 48, 48], radius: 4, fill: "{nation}", stroke: "#1c1c1c"}
  - {picture: [5, 4, 38, 28], art: art/empty-wagon.svg}
  - {rect: [0.5, 34, 47, 11], fill: "#f0d48a"}
  - {text: Vacío, in: [2, 34, 44, 11], size: 9, bold: true, fill: ink}
