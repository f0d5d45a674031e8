size: [62, 62]
elements:
  - {ellipse: [0, 0, 62, 62], fill: "#f2d16b", stroke: "#00000066"}
  - {text: "{name}", in: [5, 20, 52, 22], size: 11, bold: true}
