size: [64, 64]
elements:
  - {rect: [0, 0, 64, 64], radius: 6, fill: owner, stroke: "#00000088"}
  - {rect: [5, 5, 54, 54], radius: 3, fill: "#ffffff14", stroke: "#ffffff40"}
  - {rect: [23, 23, 18, 18], rotate: 45, stroke: "#ffffff60", stroke-width: 2}
