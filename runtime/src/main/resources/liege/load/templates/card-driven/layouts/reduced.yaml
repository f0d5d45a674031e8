size: [54, 54]
elements:                    # the counter, with a pale stripe under its numbers
  - {rect: [0, 0, 54, 54], radius: 5, fill: owner, stroke: "#00000066"}
  - {text: "{name}", in: [3, 2, 48, 12], size: 10, fill: white}
  - {unit: infantry, in: [14, 16, 26, 17], fill: "#ffffff30", stroke: white, stroke-width: 1.4}
  - {rect: [0.5, 36, 53, 15], fill: "#f6eed8"}
  - {text: "{strength}-{loss}-{movement}", in: [2, 35, 50, 17], size: 15, bold: true, fill: owner}
