name: «Chits»
layout: chit

cards:
<<#seats>>
<<#formations>>
  <<id>>-main-body: {name: <<main-body>>, seat: <<id>>, formation: main-body}
  <<id>>-vanguard: {name: <<vanguard>>, seat: <<id>>, formation: vanguard}
<</formations>>
<<^formations>>
  <<id>>-chit: {name: <<name>>, seat: <<id>>}
<</formations>>
<</seats>>
