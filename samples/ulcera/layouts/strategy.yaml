size: [240, 336]
elements:
  - {rect: [0, 0, 240, 336], radius: 14, fill: white, stroke: black}
  - {text: "{name}", in: [12, 12, 216, 60], size: 22, bold: true}
  - {text: "{description}", in: [12, 80, 216, 240], size: 16}
