name: britain
owner: britain
layout: strategy
cards:
  britain-initial-0: {name: C0, points: 1, group: initial, replacements: [uk, uk], event: [score: 1]}
  britain-initial-1: {name: C1, points: 2, group: initial, replacements: [uk, uk], event: [score: 1]}
  britain-initial-2: {name: C2, points: 3, group: initial, replacements: [uk, uk], event: [score: 1]}
  britain-initial-3: {name: C3, points: 4, group: initial, replacements: [uk, uk], event: [score: 1]}
  britain-initial-4: {name: C4, points: 1, group: initial, replacements: [uk, uk], event: [score: 1]}
  britain-initial-5: {name: C5, points: 2, group: initial, replacements: [uk, uk], event: [score: 1]}
  britain-initial-6: {name: C6, points: 3, group: initial, replacements: [uk, uk], event: [score: 1]}
  britain-initial-7: {name: C7, points: 4, group: initial, replacements: [uk, uk], event: [score: 1]}
  britain-initial-8: {name: C8, points: 1, group: initial, replacements: [uk, uk], event: [score: 1]}
  britain-initial-9: {name: C9, points: 2, group: initial, replacements: [uk, uk], event: [score: 1]}
  britain-initial-10: {name: C10, points: 3, group: initial, replacements: [uk, uk], event: [score: 1]}
  britain-initial-11: {name: C11, points: 4, group: initial, replacements: [uk, uk], event: [score: 1]}
  britain-total-0: {name: C0, points: 1, group: total, replacements: [uk, uk], event: [score: 1]}
  britain-total-1: {name: C1, points: 2, group: total, replacements: [uk, uk], event: [score: 1]}
  britain-total-2: {name: C2, points: 3, group: total, replacements: [uk, uk], event: [score: 1]}
  britain-total-3: {name: C3, points: 4, group: total, replacements: [uk, uk], event: [score: 1]}
  britain-total-4: {name: C4, points: 1, group: total, replacements: [uk, uk], event: [score: 1]}
  britain-total-5: {name: C5, points: 2, group: total, replacements: [uk, uk], event: [score: 1]}
  britain-total-6: {name: C6, points: 3, group: total, replacements: [uk, uk], event: [score: 1]}
  britain-total-7: {name: C7, points: 4, group: total, replacements: [uk, uk], event: [score: 1]}
  britain-total-8: {name: C8, points: 1, group: total, replacements: [uk, uk], event: [score: 1]}
  britain-total-9: {name: C9, points: 2, group: total, replacements: [uk, uk], event: [score: 1]}
  britain-total-10: {name: C10, points: 3, group: total, replacements: [uk, uk], event: [score: 1]}
  britain-total-11: {name: C11, points: 4, group: total, replacements: [uk, uk], event: [score: 1]}
  britain-final-0: {name: C0, points: 1, group: final, replacements: [uk, uk], event: [score: 1]}
  britain-final-1: {name: C1, points: 2, group: final, replacements: [uk, uk], event: [score: 1]}
  britain-final-2: {name: C2, points: 3, group: final, replacements: [uk, uk], event: [score: 1]}
  britain-final-3: {name: C3, points: 4, group: final, replacements: [uk, uk], event: [score: 1]}
  britain-final-4: {name: C4, points: 1, group: final, replacements: [uk, uk], event: [score: 1]}
  britain-final-5: {name: C5, points: 2, group: final, replacements: [uk, uk], event: [score: 1]}
  britain-final-6: {name: C6, points: 3, group: final, replacements: [uk, uk], event: [score: 1]}
  britain-final-7: {name: C7, points: 4, group: final, replacements: [uk, uk], event: [score: 1]}
  britain-final-8: {name: C8, points: 1, group: final, replacements: [uk, uk], event: [score: 1]}
  britain-final-9: {name: C9, points: 2, group: final, replacements: [uk, uk], event: [score: 1]}
  britain-final-10: {name: C10, points: 3, group: final, replacements: [uk, uk], event: [score: 1]}
  britain-final-11: {name: C11, points: 4, group: final, replacements: [uk, uk], event: [score: 1]}
