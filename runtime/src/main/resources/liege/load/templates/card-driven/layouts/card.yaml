size: [150, 210]
elements:
  - {rect: [0, 0, 150, 210], radius: 9, fill: "#f8f1dd", stroke: "#4a4036"}
  - {rect: [6, 6, 138, 52], radius: 5, fill: "#4a4036"}
  - {rect: [12, 14, 36, 36], radius: 18, fill: "#e9c46a"}
  - {text: "{points}", in: [12, 14, 36, 36], size: 26, bold: true, fill: "#2b2520"}
  - {text: "{name}", in: [52, 10, 88, 44], size: 15, bold: true, fill: white}
  - {text: "{note}", in: [12, 66, 126, 118], size: 14, fill: "#2b2520"}
  - {text: Played once, in: [12, 186, 126, 16], size: 11, bold: true, fill: "#a63d33", when: {once: true}}
  - {text: Battle, in: [12, 186, 126, 16], size: 11, bold: true, fill: "#a63d33", when: {timing: battle}}
