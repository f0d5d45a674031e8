units: mm
size: [44, 63]
elements:
  - {rect: [0, 0, 44, 63], radius: 3, fill: "#f8f3e4", stroke: "#3b3328"}
  - {rect: [3, 3, 38, 12], radius: 2, fill: "#7a2e26"}
  - {text: "{name}", in: [4, 3, 36, 12], size: 14, bold: true, fill: white}
  - {picture: [4, 20, 36, 36]}
