name: «Generals»
owners: [<<#seats>><<^-first>>, <</-first>><<id>><</seats>>]
layout: general
<<^own-pieces>>

pieces:
  marshal: {name: «Marshal», type: general, movement: <<gallop>>, initiative: 1, command: 3<<#battle-cards>>, tactics: 2<</battle-cards>>}
  general: {name: «General», type: general, movement: <<gallop>>, initiative: 2, command: 4<<#battle-cards>>, tactics: 1<</battle-cards>>}
<</own-pieces>>
