name: spain
owner: spain
layout: strategy
cards:
  spain-initial-0: {name: C0, points: 1, group: initial, replacements: [spain, spain], event: [score: 1]}
  spain-initial-1: {name: C1, points: 2, group: initial, replacements: [spain, spain], event: [score: 1]}
  spain-initial-2: {name: C2, points: 3, group: initial, replacements: [spain, spain], event: [score: 1]}
  spain-initial-3: {name: C3, points: 4, group: initial, replacements: [spain, spain], event: [score: 1]}
  spain-initial-4: {name: C4, points: 1, group: initial, replacements: [spain, spain], event: [score: 1]}
  spain-initial-5: {name: C5, points: 2, group: initial, replacements: [spain, spain], event: [score: 1]}
  spain-initial-6: {name: C6, points: 3, group: initial, replacements: [spain, spain], event: [score: 1]}
  spain-initial-7: {name: C7, points: 4, group: initial, replacements: [spain, spain], event: [score: 1]}
  spain-initial-8: {name: C8, points: 1, group: initial, replacements: [spain, spain], event: [score: 1]}
  spain-initial-9: {name: C9, points: 2, group: initial, replacements: [spain, spain], event: [score: 1]}
  spain-initial-10: {name: C10, points: 3, group: initial, replacements: [spain, spain], event: [score: 1]}
  spain-initial-11: {name: C11, points: 4, group: initial, replacements: [spain, spain], event: [score: 1]}
  spain-total-0: {name: C0, points: 1, group: total, replacements: [spain, spain], event: [score: 1]}
  spain-total-1: {name: C1, points: 2, group: total, replacements: [spain, spain], event: [score: 1]}
  spain-total-2: {name: C2, points: 3, group: total, replacements: [spain, spain], event: [score: 1]}
  spain-total-3: {name: C3, points: 4, group: total, replacements: [spain, spain], event: [score: 1]}
  spain-total-4: {name: C4, points: 1, group: total, replacements: [spain, spain], event: [score: 1]}
  spain-total-5: {name: C5, points: 2, group: total, replacements: [spain, spain], event: [score: 1]}
  spain-total-6: {name: C6, points: 3, group: total, replacements: [spain, spain], event: [score: 1]}
  spain-total-7: {name: C7, points: 4, group: total, replacements: [spain, spain], event: [score: 1]}
  spain-total-8: {name: C8, points: 1, group: total, replacements: [spain, spain], event: [score: 1]}
  spain-total-9: {name: C9, points: 2, group: total, replacements: [spain, spain], event: [score: 1]}
  spain-total-10: {name: C10, points: 3, group: total, replacements: [spain, spain], event: [score: 1]}
  spain-total-11: {name: C11, points: 4, group: total, replacements: [spain, spain], event: [score: 1]}
  spain-final-0: {name: C0, points: 1, group: final, replacements: [spain, spain], event: [score: 1]}
  spain-final-1: {name: C1, points: 2, group: final, replacements: [spain, spain], event: [score: 1]}
  spain-final-2: {name: C2, points: 3, group: final, replacements: [spain, spain], event: [score: 1]}
  spain-final-3: {name: C3, points: 4, group: final, replacements: [spain, spain], event: [score: 1]}
  spain-final-4: {name: C4, points: 1, group: final, replacements: [spain, spain], event: [score: 1]}
  spain-final-5: {name: C5, points: 2, group: final, replacements: [spain, spain], event: [score: 1]}
  spain-final-6: {name: C6, points: 3, group: final, replacements: [spain, spain], event: [score: 1]}
  spain-final-7: {name: C7, points: 4, group: final, replacements: [spain, spain], event: [score: 1]}
  spain-final-8: {name: C8, points: 1, group: final, replacements: [spain, spain], event: [score: 1]}
  spain-final-9: {name: C9, points: 2, group: final, replacements: [spain, spain], event: [score: 1]}
  spain-final-10: {name: C10, points: 3, group: final, replacements: [spain, spain], event: [score: 1]}
  spain-final-11: {name: C11, points: 4, group: final, replacements: [spain, spain], event: [score: 1]}
