units: mm
size: [16, 16]
elements:
  - {rect: [0, 0, 16, 16], radius: 1.2, fill: owner, stroke: "#00000080"}
  - {text: "{name}", in: [1, 0.8, 14, 3.2], size: 7, fill: ink}
  - {unit: "{type}", in: [4, 4.5, 8, 5.2], fill: "#faf7ef"}
<<^own-pieces>>
  - {rect: [0.2, 10.6, 15.6, 4.2], fill: "#f6eed8", when: {face: reduced}}
<</own-pieces>>
  - {text: "{strength}-{movement}", in: [1, 10.2, 14, 5], size: 13, bold: true, fill: ink}
