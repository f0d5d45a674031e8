units: mm
size: [25, 25]
elements:
  - {ellipse: [0, 0, 25, 25], fill: "#4a4036", stroke: "#00000080"}
<<#seats>>
  - {ellipse: [0, 0, 25, 25], fill: "<<color>>", when: {seat: <<id>>}}
<</seats>>
  - {ellipse: [1.3, 1.3, 22.4, 22.4], stroke: "#ffffff90"}
  - {text: "{name}", in: [3.5, 6, 18, 13], size: 9, bold: true, fill: ink}
