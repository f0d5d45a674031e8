size: [100, 140]
elements:                    # each is drawn over those before it
  - {rect: [0, 0, 100, 140], radius: 8, fill: "#fbf7ec", stroke: "#6b6253"}
  - {text: "{name}", in: [6, 8, 88, 20], size: 15, bold: true}
  - {text: "{power}", in: [6, 34, 88, 60], size: 50, bold: true, fill: "#7a3b2e"}
  - {text: "{note}", in: [6, 100, 88, 32], size: 11}
