size: [60, 60]
elements:
  - {rect: [0, 0, 60, 60], radius: 14, fill: "{nation}", stroke: "#1c1c1c"}
  - {picture: [11, 4, 38, 30], art: art/colours.svg}
  - {text: "{numeral}", in: [20, 8, 22, 16], size: 14, bold: true}
  - {text: "{name}", in: [5, 35, 50, 21], size: 9, bold: true, fill: ink}
