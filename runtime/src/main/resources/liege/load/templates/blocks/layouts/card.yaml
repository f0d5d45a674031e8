size: [120, 168]
elements:
  - {rect: [0, 0, 120, 168], radius: 8, fill: "#3c3730"}
  - {rect: [5, 5, 110, 158], radius: 5, fill: "#f7efd9", stroke: "#c9a548", stroke-width: 1.5}
  - {text: "{name}", in: [9, 10, 102, 24], size: 16, bold: true, fill: "#3b3229"}
  - {ellipse: [34, 40, 52, 52], fill: "#24444d", stroke: "#c9a548", stroke-width: 2}
  - {text: "{points}", in: [34, 40, 52, 52], size: 32, bold: true, fill: "#f7efd9"}
  - {text: "{note}", in: [11, 98, 98, 60], size: 11.5, fill: "#3b3229"}
