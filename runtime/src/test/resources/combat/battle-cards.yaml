examples:
  - name: From next door too, and the log counts only the steps that a unit has
    packs: {battles: {made: from-next-door}}
    setup: {b3: [{piece: foot, owner: red}, {piece: chief, owner: red}], c3: {piece: foot, owner: blue}}
    deals: {red: [left, left, left], blue: [right]}
    rolls: [6]
    steps: [red end-phase, red attack c3, red roll, red lead left, blue give-way]
    expect: {log: ["Red draws battle cards: 3", "Steps lost by Blue: 1"], places: {c3: []}, prompt: Advance}
