size: [240, 336]                        # 2.5 by 3.5 inches
elements:
  - {rect: [0, 0, 240, 336], radius: 14, fill: "#f8f2de", stroke: "#3b3328", stroke-width: 2}

  # Each kind has a colour, and a plan of its manoeuvre
  - {rect: &band [10, 10, 220, 66], radius: 7, fill: "#1f6fb5", when: {id: left-flank}}
  - {rect: *band, radius: 7, fill: "#1f8468", when: {id: right-flank}}
  - {rect: *band, radius: 7, fill: "#a8730d", when: {id: skirmish}}
  - {rect: *band, radius: 7, fill: "#6b4aa0", when: {id: echelon}}
  - {rect: *band, radius: 7, fill: "#b3261e", when: {id: charge}}
  - {rect: *band, radius: 7, fill: "#3d3a36", when: {id: reserve}}
  - {text: "{name}", in: [16, 12, 208, 62], size: 28, bold: true, fill: ink}
  - {picture: [12, 90, 216, 170]}
  - {text: "{description}", in: [16, 270, 208, 54], size: 20, fill: "#3b3328"}
