size: [60, 60]
elements:
  - {rect: [0, 0, 60, 60], radius: 5, fill: "{nation}", stroke: "#1c1c1c"}
  - {rect: [2, 2, 56, 56], radius: 3.5, stroke: "#d8b24f", stroke-width: 1.5}
  - {picture: [11, 5, 38, 17], art: art/bicorne.svg}
  - {text: "{name}", in: [4, 22, 52, 16], size: 11, bold: true, fill: ink}

  # From the left: initiative, tactics and command
  - {ellipse: [4.5, 39, 16, 16], fill: "#f0d48a"}
  - {text: "{initiative}", in: [4.5, 39, 16, 16], size: 12, bold: true, fill: ink}
  - {rect: [22.5, 39.5, 15, 15], radius: 2, fill: "#1c1c1c"}
  - {text: "{tactics}", in: [22, 39, 16, 16], size: 12, bold: true, fill: ink}
  - {text: "{command}", in: [39, 39, 17, 16], size: 12, bold: true, fill: ink}
