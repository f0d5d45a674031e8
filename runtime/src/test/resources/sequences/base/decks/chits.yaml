cards:
  red-left: {name: Red left, seat: red, formation: left}
  blue-all: {name: Blue all, seat: blue, points: 1}
  rain: {name: Rain, once: true, event: [say: It rains]}
