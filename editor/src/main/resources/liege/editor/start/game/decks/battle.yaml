name: «Battle cards»
layout: battle-card

cards:
  assault: {name: «Assault», count: 12, art: art/assault.svg}
  left-hook: {name: «Left hook», count: 9, art: art/left-hook.svg}
  right-hook: {name: «Right hook», count: 9, art: art/right-hook.svg}
  pincer: {name: «Pincer», count: 6, art: art/pincer.svg}
  reserve: {name: «Reserve», count: 4, art: art/reserve.svg}
