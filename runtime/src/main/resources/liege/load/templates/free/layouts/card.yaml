size: [95, 133]
elements:
  - {rect: [0, 0, 95, 133], radius: 8, fill: "#fbf7ec", stroke: "#6b6253"}
  - {text: "{name}", in: [6, 8, 83, 40], size: 15, bold: true, fill: "#7a3b2e"}
  - {text: "{note}", in: [8, 52, 79, 72], size: 11}
