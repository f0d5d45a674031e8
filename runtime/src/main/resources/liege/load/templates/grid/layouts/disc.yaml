size: [64, 64]
elements:                    # each is drawn over those before it
  - {ellipse: [1, 1, 62, 62], fill: owner, stroke: "#00000066"}
  - {text: "{rank}", in: [12, 8, 40, 30], size: 26, bold: true, fill: white}
  - {text: "{name}", in: [9, 37, 46, 14], size: 11, fill: white}
