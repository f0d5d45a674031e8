grid:
  shape: hex-pointy
  columns: 11
  rows: 11
  size: 84
  at: [4, 38]
  omit:
    ["0101", "0201", "0301", "1001", "1101", "0102", "0202", "1002", "1102", "0103", "0203", "1103", "0104", "1104", "0105",
     "0107", "0108", "1108", "0109", "0209", "1109", "0110", "0210", "1010", "1110", "0111", "0211", "0311", "1011", "1111"]

# «Only the hexes that differ from the rest.»
spaces:
  "0606": {name: Solana, terrain: town<<^majorities>>, value: 2<</majorities>><<#majorities>>, region: heartland<</majorities>>}
  "0206": {name: Arden, terrain: town<<^majorities>>, value: 1<</majorities>><<#majorities>>, region: west<</majorities>><<#home0>>, capital-of: <<id>><</home0>>}
  "0304": {name: Marn, terrain: town<<^majorities>>, value: 1<</majorities>><<#majorities>>, region: west<</majorities>>}
  "0402": {name: Belmar, terrain: town<<^majorities>>, value: 1<</majorities>><<#majorities>>, region: northwest<</majorities>><<#home1>>, capital-of: <<id>><</home1>>}
  "0602": {name: Noria, terrain: town<<^majorities>>, value: 1<</majorities>><<#majorities>>, region: northwest<</majorities>>}
  "0802": {name: Corvia, terrain: town<<^majorities>>, value: 1<</majorities>><<#majorities>>, region: northeast<</majorities>><<#home2>>, capital-of: <<id>><</home2>>}
  "0904": {name: Orsa, terrain: town<<^majorities>>, value: 1<</majorities>><<#majorities>>, region: northeast<</majorities>>}
  "1006": {name: Dalmor, terrain: town<<^majorities>>, value: 1<</majorities>><<#majorities>>, region: east<</majorities>><<#home3>>, capital-of: <<id>><</home3>>}
  "0908": {name: Pardo, terrain: town<<^majorities>>, value: 1<</majorities>><<#majorities>>, region: east<</majorities>>}
  "0810": {name: Estrel, terrain: town<<^majorities>>, value: 1<</majorities>><<#majorities>>, region: southeast<</majorities>><<#home4>>, capital-of: <<id>><</home4>>}
  "0610": {name: Quill, terrain: town<<^majorities>>, value: 1<</majorities>><<#majorities>>, region: southeast<</majorities>>}
  "0410": {name: Faron, terrain: town<<^majorities>>, value: 1<</majorities>><<#majorities>>, region: southwest<</majorities>><<#home5>>, capital-of: <<id>><</home5>>}
  "0308": {name: Ravel, terrain: town<<^majorities>>, value: 1<</majorities>><<#majorities>>, region: southwest<</majorities>>}
  "0505": {terrain: hills}
  "0405": {terrain: forest<<#majorities>>, region: west<</majorities>>}
  "0305": {terrain: forest<<#majorities>>, region: west<</majorities>>}
  "0303": {terrain: hills}
  "0604": {terrain: hills}
  "0603": {terrain: forest<<#majorities>>, region: northwest<</majorities>>}
  "0502": {terrain: forest<<#majorities>>, region: northwest<</majorities>>}
  "0701": {terrain: hills}
  "0805": {terrain: hills}
  "0804": {terrain: forest<<#majorities>>, region: northeast<</majorities>>}
  "0903": {terrain: forest<<#majorities>>, region: northeast<</majorities>>}
  "1004": {terrain: hills}
  "0807": {terrain: hills}
  "0907": {terrain: forest<<#majorities>>, region: east<</majorities>>}
  "1007": {terrain: forest<<#majorities>>, region: east<</majorities>>}
  "1009": {terrain: hills}
  "0608": {terrain: hills}
  "0709": {terrain: forest<<#majorities>>, region: southeast<</majorities>>}
  "0710": {terrain: forest<<#majorities>>, region: southeast<</majorities>>}
  "0611": {terrain: hills}
  "0507": {terrain: hills}
  "0408": {terrain: forest<<#majorities>>, region: southwest<</majorities>>}
  "0409": {terrain: forest<<#majorities>>, region: southwest<</majorities>>}
  "0208": {terrain: hills}

connections:
  - {between: ["0606", "0506"], kind: road}
  - {between: ["0506", "0406"], kind: road}
  - {between: ["0406", "0306"], kind: road}
  - {between: ["0306", "0206"], kind: road}
  - {between: ["0606", "0605"], kind: road}
  - {between: ["0605", "0504"], kind: road}
  - {between: ["0504", "0503"], kind: road}
  - {between: ["0503", "0402"], kind: road}
  - {between: ["0606", "0705"], kind: road}
  - {between: ["0705", "0704"], kind: road}
  - {between: ["0704", "0803"], kind: road}
  - {between: ["0803", "0802"], kind: road}
  - {between: ["0606", "0706"], kind: road}
  - {between: ["0706", "0806"], kind: road}
  - {between: ["0806", "0906"], kind: road}
  - {between: ["0906", "1006"], kind: road}
  - {between: ["0606", "0707"], kind: road}
  - {between: ["0707", "0708"], kind: road}
  - {between: ["0708", "0809"], kind: road}
  - {between: ["0809", "0810"], kind: road}
  - {between: ["0606", "0607"], kind: road}
  - {between: ["0607", "0508"], kind: road}
  - {between: ["0508", "0509"], kind: road}
  - {between: ["0509", "0410"], kind: road}
