size: [200, 280]
elements:
  - {rect: [0, 0, 200, 280], radius: 12, fill: "#f8f2de", stroke: "#3b3328", stroke-width: 2}
  - {rect: [7, 7, 186, 62], radius: 7, fill: owner}
  - {ellipse: [13, 17, 42, 42], fill: "#f8f2de"}
  - {text: "{points}", in: [13, 17, 42, 42], size: 30, bold: true}
  - {text: "{name}", in: [60, 10, 128, 56], size: 18, bold: true, fill: ink}
  - {text: "{description}", in: [12, 100, 176, 142], size: 17}
  - {rect: [45, 76, 110, 20], radius: 10, fill: "#3b3328", when: {timing: battle}}
  - {text: In battle, in: [45, 76, 110, 20], size: 13, bold: true, fill: ink, when: {timing: battle}}
  - {rect: [7, 248, 186, 25], radius: 7, fill: "#e7dcb9"}
  - {text: Played once, in: [7, 248, 186, 25], size: 13, fill: "#6d4a1f", when: {once: true}}
  - {text: Can be played again, in: [7, 248, 186, 25], size: 13, fill: "#6d6555", when: {once: false}}
