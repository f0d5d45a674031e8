size: [52, 52]
elements:                    # each is drawn over those before it
  - {rect: [0, 0, 52, 52], radius: 5, fill: owner, stroke: "#00000066"}
  - {text: "{name}", in: [3, 5, 46, 14], size: 10, fill: white}
  - {text: "{strength}-{range}", in: [3, 21, 46, 26], size: 20, bold: true, fill: white}
