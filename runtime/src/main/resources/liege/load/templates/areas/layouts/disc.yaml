size: [58, 58]
elements:                    # each is drawn over those before it
  - {ellipse: [0, 0, 58, 58], fill: owner, stroke: "#00000088"}
  - {ellipse: [3, 3, 52, 52], stroke: "#ffffff90", stroke-width: 1.5}
  - {picture: [11, 10, 36, 36]}
  - {rect: [4, 26, 50, 6], fill: "#2b2520", rotate: -35, when: {face: battered}}
  - {ellipse: [38, 38, 19, 19], fill: "#e9b730", stroke: "#9a6f10"}
  - {text: "{cost}", in: [38, 38, 19, 19], size: 13, bold: true}
