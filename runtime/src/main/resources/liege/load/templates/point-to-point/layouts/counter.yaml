size: [40, 40]
elements:                    # each is drawn over those before it
  - {rect: [0, 0, 40, 40], radius: 4, fill: owner, stroke: "#00000066"}
  - {text: "{name}", in: [2, 3, 36, 12], size: 9, fill: white}
  - {text: "{strength}", in: [2, 15, 36, 22], size: 18, bold: true, fill: white}
