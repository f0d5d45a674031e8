cards:
  left: {name: Left, count: 8}
  right: {name: Right, count: 8}
