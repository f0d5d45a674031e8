format: 1
id: my-game
version: 0.1.0
title: My game

seats:
  red: {name: Red, color: "#b83a32"}
  blue: {name: Blue, color: "#2b5ea7"}
