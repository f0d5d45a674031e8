owners: [red, blue]
pieces:
  foot: {name: Foot, count: 8, type: foot, strength: 2}
  gun: {name: Gun, count: 2, type: gun, strength: 3, range: 2}
  army: {name: Army, count: 3, type: army, strength: 4, loss: 3, faces: {full: {}, reduced: {strength: 3}}}
  corps: {name: Corps, count: 4, type: corps, strength: 2, faces: {full: {}, reduced: {strength: 1}}}
  guard: {name: Guard, type: corps, strength: 3, loss: 2, faces: {full: {}, reduced: {strength: 2}}}
  chief: {name: Chief, type: general, tactics: 2}
