size: [60, 60]                          # 5/8 inch, at 96 units to the inch
elements:
  - {rect: [0, 0, 60, 60], radius: 5, fill: "{nation}", stroke: "#1c1c1c"}
  - {text: "{caption}", in: [3, 2, 54, 12], size: 10, bold: true, fill: ink}
  - {text: "{numeral}", in: [1, 18, 13, 16], size: 9, fill: ink}
  - {picture: [14, 16, 32, 20], art: art/infantry.svg, when: {arm: infantry}}
  - {picture: [14, 16, 32, 20], art: art/cavalry.svg, when: {arm: cavalry}}
  - {text: XX, in: [46, 18, 13, 16], size: 7, fill: ink}
  - {rect: [0.5, 40, 59, 16], fill: "#f0d48a", when: {strength: 2}}   # the stripe of the reduced side
  - {text: "{strength}", in: [0, 38, 60, 20], size: 19, bold: true, fill: ink}
