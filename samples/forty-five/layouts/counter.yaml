size: [54, 54]
elements:
  - {rect: [0, 0, 54, 54], radius: 5, fill: owner, stroke: "#1c1c1c"}
  - {text: "{name}", in: [2, 2, 50, 18], size: 10, bold: true, fill: ink}

  # A unit shows its strength, on a stripe if it is reduced
  - {rect: [0.5, 26, 53, 20], fill: "#f0d48a", when: {strength: 2}}
  - {text: "{strength}", in: [0, 21, 54, 30], size: 24, bold: true, fill: ink, when: {type: unit}}

  # A general shows his initiative, tactics and command
  - {picture: [12, 19, 30, 14], art: art/tricorne.svg, when: {type: general}}
  - {rect: [4, 35, 46, 15], radius: 7, fill: "#f8f2de", when: {type: general}}
  - {text: "{initiative}·{tactics}·{command}", in: [4, 34, 46, 17], size: 13, bold: true, when: {type: general}}
