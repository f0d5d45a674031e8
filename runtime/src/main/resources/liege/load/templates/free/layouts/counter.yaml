size: [50, 50]
elements:                    # each is drawn over those before it
  - {rect: [0, 0, 50, 50], radius: 5, fill: owner, stroke: "#00000066"}
  - {text: "{name}", in: [3, 6, 44, 13], size: 10, fill: white}
  - {text: "{strength}-{move}", in: [3, 19, 44, 24], size: 19, bold: true, fill: white}
