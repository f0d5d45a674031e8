size: [200, 280]
elements:
  - {rect: [0, 0, 200, 280], radius: 12, fill: "#f8f2de", stroke: "#3b3328", stroke-width: 2}
  - {rect: &band [7, 7, 186, 56], radius: 7, fill: "#a8730d", when: {id: volley}}
  - {rect: *band, radius: 7, fill: "#6b4aa0", when: {id: charge}}
  - {rect: *band, radius: 7, fill: "#1f8468", when: {id: flank}}
  - {rect: *band, radius: 7, fill: "#3d3a36", when: {id: second-line}}
  - {text: "{name}", in: *band, size: 23, bold: true, fill: ink}
  - {picture: [20, 76, 160, 136]}
  - {text: "{description}", in: [12, 220, 176, 50], size: 17}
