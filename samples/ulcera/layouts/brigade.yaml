size: [48, 48]                          # 1/2 inch
elements:
  - {rect: [0, 0, 48, 48], radius: 4, fill: "{nation}", stroke: "#1c1c1c"}
  - {text: "{caption}", in: [2, 2, 44, 10], size: 9, bold: true, fill: ink}
  - {picture: [10, 13, 28, 17], art: art/infantry.svg, when: {arm: infantry}}
  - {picture: [10, 13, 28, 17], art: art/cavalry.svg, when: {arm: cavalry}}
  - {picture: [10, 13, 28, 17], art: art/irregular.svg, when: {arm: irregular}}
  - {picture: [10, 13, 28, 17], art: art/engineers.svg, when: {arm: engineers}}
  - {text: "{strength}", in: [0, 31, 48, 16], size: 15, bold: true, fill: ink}
