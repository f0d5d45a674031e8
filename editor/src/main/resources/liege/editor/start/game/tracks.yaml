tracks:
  turn: {name: «Turn», area: [<<left>>, 44, 270, 44], min: 1, max: 6, labels: [«Turn 1», «Turn 2», «Turn 3», «Turn 4», «Turn 5», «Turn 6»]}
<<#victory-track>>
  victory: {name: «Victory points», area: [<<left>>, 124, 270, 170], rows: 5, max: 39, per-seat: true}
<</victory-track>>
boxes:
<<#seats>>
  <<id>>-losses: {name: <<losses>>, area: [<<x>>, <<y>>, 130, 96], owner: <<id>>, color: "<<color>>"}
<</seats>>
