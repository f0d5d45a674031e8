# The face of bombs and flags, which have no rank to print.
size: [64, 64]
elements:
  - {rect: [0, 0, 64, 64], radius: 8, fill: owner, stroke: "#00000080", stroke-width: 1}
  - {rect: [2, 49, 60, 13], radius: 6, fill: "#00000048"}
  - {picture: [11, 4, 42, 42]}
  - {text: "{name}", in: [4, 49, 56, 13], size: 9.5, bold: true, align: center, fill: "#fbf3dc"}
