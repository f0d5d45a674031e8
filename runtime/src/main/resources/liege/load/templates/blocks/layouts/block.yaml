size: [64, 64]
elements:                    # each is drawn over those before it
  - {rect: [0, 0, 64, 64], radius: 6, fill: owner, stroke: "#00000088"}
  - {rect: [5, 5, 54, 54], radius: 3, fill: "#f7efd9"}
  - {picture: [8, 18, 28, 28]}
  - {text: "{class}{firepower}", in: [35, 21, 23, 22], size: 16, bold: true, fill: "#3b3229"}
  - {text: "{name}", in: [13, 7, 40, 11], size: 9, fill: "#3b3229"}
  # a pip for each step
  - {ellipse: [10, 47, 9, 9], fill: owner}
  - {ellipse: [21.5, 47, 9, 9], fill: owner, unless: {face: one}}
  - {ellipse: [33, 47, 9, 9], fill: owner, when: {face: three}}
  - {ellipse: [33, 47, 9, 9], fill: owner, when: {face: four}}
  - {ellipse: [44.5, 47, 9, 9], fill: owner, when: {face: four}}
