name: «The campaign»
<<#set-out>>

setup:
<<#seats>>
  <<capital>>:
    - {piece: infantry, owner: <<id>>, count: 2}
    - {piece: artillery, owner: <<id>>}
<<#generals>>
    - {piece: general, owner: <<id>>}
<</generals>>
  <<front>>:
    - {piece: infantry, owner: <<id>>}
    - {piece: cavalry, owner: <<id>>}
    - {piece: guard, owner: <<id>>}
<<#generals>>
    - {piece: marshal, owner: <<id>>}
<</generals>>
<</seats>>
<</set-out>>
