name: «Tracks and boxes»
lettering: 15

<<>tracks.yaml>>
