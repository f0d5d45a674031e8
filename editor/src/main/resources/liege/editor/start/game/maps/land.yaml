name: «The land»
size: [1320, 900]
<<^own-map>>
<<#hexes>>
color: "#d5dfd9"
<</hexes>>
<<^hexes>>
image: art/land.svg
<</hexes>>
lettering: 15
<</own-map>>

terrain:
  clear:  {name: «Clear», color: "#f3edd2"}
  forest: {name: «Forest», color: "#a9c58c", move-cost: 2, cover: 1<<#hexes>>, art: art/forest.svg<</hexes>>}
  hills:  {name: «Hills», color: "#dcc596", move-cost: 2, cover: 1<<#hexes>>, art: art/hill.svg<</hexes>>}
<<#hexes>>
  town:   {name: «Town», color: "#dfc9b0", cover: 1, art: art/town.svg}
<</hexes>>

connection-kinds:
<<#points>>
  road: {name: «Road», color: "#6b5a43", width: 4}
<</points>>
<<#areas>>
  border: {name: «Border», color: "#00000018", width: 2}
<</areas>>
<<#hexes>>
  open: {name: «Open hexside», color: "#c5bfa5", width: 1}
  road: {name: «Road», color: "#94734a", width: 4}
<</hexes>>
<<#majorities>>

regions:
  heartland: {name: «Heartland», color: "#a68a00"}
  west:      {name: «West», color: "#c2457a"}
  northwest: {name: «Northwest», color: "#1f8a7d"}
  northeast: {name: «Northeast», color: "#d9661f"}
  east:      {name: «East», color: "#2b8fd0"}
  southeast: {name: «Southeast», color: "#8a4fc0"}
  southwest: {name: «Southwest», color: "#6b7a2a"}
<</majorities>>
<<^hexes>>

styles:
<<#points>>
  town: {shape: square, size: 72, lettering: 19<<#majorities>>, border: region, border-width: 5<</majorities>>}
<<^majorities>>
  valued: {name: «Worth points», when: {value: [1, 2, 3, 4, 5]}, shape: circle, size: 80, text: "{value}"}
<</majorities>>
<<#capitals>>
  capital: {name: «Capital», when: {capital-of: [<<#seats>><<^-first>>, <</-first>><<id>><</seats>>]}, shape: star, size: 104}
<</capitals>>
<</points>>
<<#areas>>
  area: {lettering: 19, <<#majorities>>fill: region, <</majorities>>border: "#6b5a43", border-width: 2}
<<^majorities>>
  valued: {when: {value: [1, 2, 3, 4, 5]}, text: "{value}"}
<</majorities>>
<<#majorities>>
  forest: {when: {terrain: forest}, badge: {fill: "#a9c58c", size: 26}}
  hills: {when: {terrain: hills}, badge: {fill: "#dcc596", size: 26}}
<</majorities>>
<<#capitals>>
  capital: {name: «Capital», when: {capital-of: [<<#seats>><<^-first>>, <</-first>><<id>><</seats>>]}, badge: {fill: "#e9b730", size: 24}}
<</capitals>>
<</areas>>
<</hexes>>
<<^own-map>>

<<>tracks.yaml>>
legend: {name: «Key», area: [1030, <<legend-top>>, 270, <<legend-height>>]}

<<#points>>
<<>spaces-points.yaml>>
<</points>>
<<#areas>>
<<>spaces-areas.yaml>>
<</areas>>
<<#hexes>>
<<>spaces-hexes.yaml>>
<</hexes>>
<</own-map>>
