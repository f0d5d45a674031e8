name: Table
size: [560, 380]
color: "#cfdcc6"

boxes:
  trick: {name: Trick, area: [130, 40, 300, 200]}

tracks:
  points: {name: Points, area: [20, 290, 520, 56], min: 0, max: 12, per-seat: true}
