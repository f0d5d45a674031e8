units: mm
size: [16, 16]
elements:
  - {rect: [0, 0, 16, 16], radius: 1.2, fill: owner, stroke: "#00000080"}
  - {text: "{name}", in: [1, 0.8, 14, 3.2], size: 7, fill: ink}
  - {rect: [1, 4.6, 14, 10.4], radius: 0.8, fill: "#faf7ef"}
  - {text: "★", in: [1, 4.6, 14, 5.4], size: 14, fill: owner}
  - {text: "{initiative}-<<#battle-cards>>{tactics}-<</battle-cards>>{command}", in: [1, 9.8, 14, 5], size: 12, bold: true}
