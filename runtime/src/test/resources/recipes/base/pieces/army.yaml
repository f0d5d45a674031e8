owners: [red, blue]
pieces:
  foot: {name: Foot, count: 6, type: foot, strength: 2, faces: {full: {}, reduced: {strength: 1}}}
  guard: {name: Guard, type: foot, strength: 2, elite: true, nation: britain, faces: {full: {}, reduced: {strength: 1}}}
  dutch: {name: Dutch, type: foot, strength: 2, nation: holland}
  horse: {name: Horse, type: horse, strength: 2, movement: 3}
  gun: {name: Gun, type: gun, strength: 2}
  chief: {name: Chief, type: general, tactics: 2, command: 1}
