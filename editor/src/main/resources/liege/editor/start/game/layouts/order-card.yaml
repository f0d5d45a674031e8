units: mm
size: [63, 88]
elements:
  - {rect: [0, 0, 63, 88], radius: 3, fill: "#f8f3e4", stroke: "#3b3328"}
  - {rect: [3, 3, 57, 19], radius: 2, fill: "#4a4036"}
  - {ellipse: [5, 5.5, 14, 14], fill: "#e9c46a"}
  - {text: "{points}", in: [5, 5.5, 14, 14], size: 26, bold: true, fill: "#2b2520"}
  - {text: "{name}", in: [21, 4, 37, 17], size: 15, bold: true, fill: white}
  - {text: "{event}", in: [6, 26, 51, 54], size: 14, markup: true, fill: "#2b2520"}
  - {rect: [3, 83, 57, 2], radius: 1, fill: "#e9c46a"}
