size: [40, 40]
elements:
  - {rect: [0, 0, 40, 40], fill: owner, stroke: red, when: {nation: red}}
  - {text: "{fire-power}", when-option: {fog: false}}
