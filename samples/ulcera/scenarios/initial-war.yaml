name: Guerra inicial, 1808-1809
description: >-
  Del levantamiento de 1808 al invierno de 1809: Bailén, la llegada de Napoleón y Talavera.
extends: campaign

packs:
  calendar: {last: 7}
  victory: {share: 45, head-start: {spain: 0, britain: 4}}
