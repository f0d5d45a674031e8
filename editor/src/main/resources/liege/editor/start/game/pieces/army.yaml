name: «Army»
owners: [<<#seats>><<^-first>>, <</-first>><<id>><</seats>>]
layout: counter
<<#hidden>>
seen-by: owner
<</hidden>>
<<^own-pieces>>

pieces:
  infantry:
    name: «Infantry»
    count: 3
    strength: 3
    faces: {full: {}, reduced: {strength: 2}}
  guard:
    name: «Guard»
    strength: 4
<<#formations>>
    formation: vanguard
<</formations>>
    faces: {full: {}, reduced: {strength: 2}}
  cavalry:
    name: «Cavalry»
    type: cavalry
    strength: 2
    movement: <<gallop>>
<<#formations>>
    formation: vanguard
<</formations>>
    faces: {full: {}, reduced: {strength: 1}}
  artillery: {name: «Artillery», type: artillery, strength: 3, movement: 2}
<</own-pieces>>
