# The face of a ranked piece. Later elements are drawn over earlier ones.
size: [64, 64]
elements:
  - {rect: [0, 0, 64, 64], radius: 8, fill: owner, stroke: "#00000080", stroke-width: 1}
  - {rect: [2, 49, 60, 13], radius: 6, fill: "#00000048"}
  - {picture: [19, 6, 40, 40]}             # no art of its own, so it shows the piece's
  - {text: "{name}", in: [4, 49, 56, 13], size: 9.5, bold: true, align: center, fill: "#fbf3dc"}

  # The printed rank follows the numbering option.
  - {text: "{modern}", in: [2, 4, 20, 17], size: 16, bold: true, align: center, fill: "#ffffff", when-option: {numbering: modern}}
  - {text: "{original}", in: [2, 4, 20, 17], size: 16, bold: true, align: center, fill: "#ffffff", when-option: {numbering: original}}
