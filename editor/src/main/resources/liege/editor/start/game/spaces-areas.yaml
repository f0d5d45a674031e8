spaces:
  solana:
    {name: Solana, at: [510, 452], label: [0, -54]<<#majorities>>, region: heartland<</majorities>><<^majorities>>, value: 2<</majorities>>,
     outline: [[-85, 57], [-93, 24], [-83, -17], [-92, -57], [-51, -70], [-3, -101], [28, -90], [68, -72], [93, -54], [102, 1], [97, 42], [68, 63], [25, 73], [-7, 101], [-56, 78]]}
  arden:
    {name: Arden, at: [154, 464], label: [0, -54]<<#majorities>>, region: west<</majorities>><<^majorities>>, value: 1<</majorities>><<#home0>>, capital-of: <<id>><</home0>>,
     outline: [[90, -60], [98, -27], [83, 11], [90, 51], [64, 60], [34, 88], [0, 95], [-32, 83], [-69, 58], [-91, 37], [-100, -6], [-93, -56], [-46, -78], [-16, -105], [22, -93], [49, -69]]}
  garda:
    {name: Garda, at: [334, 463], label: [0, -54]<<#majorities>>, region: west<</majorities>>, terrain: forest,
     outline: [[84, -68], [93, -28], [83, 13], [91, 46], [57, 68], [20, 92], [-11, 105], [-47, 90], [-90, 52], [-97, 12], [-82, -26], [-90, -59], [-55, -76], [-41, -97], [-5, -116], [25, -90], [57, -89]]}
  marn:
    {name: Marn, at: [225, 297], label: [0, -54]<<#majorities>>, region: west<</majorities>><<^majorities>>, value: 1<</majorities>>, terrain: hills,
     outline: [[104, 50], [68, 69], [54, 90], [19, 107], [-22, 98], [-49, 74], [-87, 62], [-87, 27], [-83, -12], [-89, -55], [-49, -73], [-31, -95], [13, -109], [48, -92], [76, -64], [100, -41], [106, 10]]}
  belmar:
    {name: Belmar, at: [340, 148], label: [0, -54]<<#majorities>>, region: northwest<</majorities>><<^majorities>>, value: 1<</majorities>><<#home1>>, capital-of: <<id>><</home1>>,
     outline: [[80, -68], [74, -36], [90, 2], [88, 43], [46, 61], [20, 85], [-15, 108], [-39, 85], [-67, 57], [-102, 40], [-99, 2], [-97, -50], [-75, -74], [-33, -97], [-4, -114], [36, -101]]}
  halden:
    {name: Halden, at: [429, 288], label: [0, -54]<<#majorities>>, region: northwest<</majorities>>, terrain: forest,
     outline: [[78, 63], [30, 94], [-11, 107], [-38, 86], [-70, 85], [-100, 59], [-98, 19], [-104, -32], [-69, -55], [-43, -79], [-1, -97], [44, -70], [81, -54], [77, -10], [84, 26]]}
  noria:
    {name: Noria, at: [509, 137], label: [0, -54]<<#majorities>>, region: northwest<</majorities>><<^majorities>>, value: 1<</majorities>>, terrain: hills,
     outline: [[94, -38], [83, 12], [90, 51], [55, 72], [38, 86], [1, 97], [-36, 81], [-81, 54], [-79, 13], [-95, -25], [-89, -57], [-51, -70], [-8, -95], [25, -85], [54, -54]]}
  corvia:
    {name: Corvia, at: [693, 146], label: [0, -54]<<#majorities>>, region: northeast<</majorities>><<^majorities>>, value: 1<</majorities>><<#home2>>, capital-of: <<id>><</home2>>,
     outline: [[81, 61], [28, 82], [-6, 106], [-40, 89], [-63, 61], [-94, 42], [-101, 3], [-90, -47], [-48, -76], [-9, -106], [23, -87], [50, -76], [91, -62], [87, -22], [76, 25]]}
  isola:
    {name: Isola, at: [588, 291], label: [0, -54]<<#majorities>>, region: northeast<</majorities>>, terrain: forest,
     outline: [[15, 107], [-10, 89], [-50, 71], [-81, 60], [-75, 23], [-82, -13], [-78, -57], [-41, -68], [-24, -82], [11, -103], [42, -84], [65, -56], [99, -39], [102, -1], [90, 51], [51, 73]]}
  orsa:
    {name: Orsa, at: [777, 309], label: [0, -54]<<#majorities>>, region: northeast<</majorities>><<^majorities>>, value: 1<</majorities>>, terrain: hills,
     outline: [[-99, 33], [-87, -19], [-90, -57], [-56, -81], [-3, -102], [27, -85], [61, -62], [88, -49], [85, -6], [90, 38], [51, 58], [13, 97], [-26, 69], [-63, 49]]}
  dalmor:
    {name: Dalmor, at: [881, 443], label: [0, -54]<<#majorities>>, region: east<</majorities>><<^majorities>>, value: 1<</majorities>><<#home3>>, capital-of: <<id>><</home3>>,
     outline: [[89, 60], [52, 68], [27, 86], [-3, 104], [-31, 77], [-58, 71], [-91, 50], [-88, 11], [-91, -37], [-53, -76], [-14, -96], [30, -82], [56, -60], [100, -34], [97, 11]]}
  jarra:
    {name: Jarra, at: [700, 443], label: [0, -54]<<#majorities>>, region: east<</majorities>>, terrain: forest,
     outline: [[-93, 51], [-88, 10], [-97, -45], [-61, -79], [-22, -101], [14, -85], [51, -65], [90, -37], [93, 11], [90, 50], [55, 76], [19, 96], [-11, 107], [-61, 79]]}
  pardo:
    {name: Pardo, at: [786, 596], label: [0, -54]<<#majorities>>, region: east<</majorities>><<^majorities>>, value: 1<</majorities>>, terrain: hills,
     outline: [[-5, 117], [-41, 99], [-67, 83], [-96, 61], [-97, 19], [-96, -8], [-97, -46], [-67, -57], [-31, -77], [4, -103], [37, -82], [64, -76], [92, -49], [85, -13], [94, 35], [83, 68], [46, 83], [33, 104]]}
  estrel:
    {name: Estrel, at: [679, 770], label: [0, -54]<<#majorities>>, region: southeast<</majorities>><<^majorities>>, value: 1<</majorities>><<#home4>>, capital-of: <<id>><</home4>>,
     outline: [[-78, 51], [-74, 3], [-85, -22], [-78, -68], [-45, -88], [-11, -98], [11, -113], [40, -91], [66, -75], [102, -57], [93, -12], [101, 26], [72, 56], [54, 72], [19, 96], [-19, 77], [-50, 68]]}
  kelso:
    {name: Kelso, at: [593, 599], label: [0, -54]<<#majorities>>, region: southeast<</majorities>>, terrain: forest,
     outline: [[-90, -46], [-58, -74], [-15, -84], [14, -105], [46, -77], [96, -49], [97, -11], [96, 16], [97, 58], [75, 73], [41, 83], [8, 103], [-42, 86], [-82, 66], [-86, 25], [-90, -2]]}
  quill:
    {name: Quill, at: [523, 770], label: [0, -54]<<#majorities>>, region: southeast<</majorities>><<^majorities>>, value: 1<</majorities>>, terrain: hills,
     outline: [[-100, 43], [-102, -2], [-101, -48], [-73, -58], [-37, -79], [-12, -105], [28, -85], [78, -68], [71, -22], [82, 3], [78, 51], [48, 77], [8, 88], [-17, 109], [-49, 95], [-71, 64]]}
  faron:
    {name: Faron, at: [323, 772], label: [0, -54]<<#majorities>>, region: southwest<</majorities>><<^majorities>>, value: 1<</majorities>><<#home5>>, capital-of: <<id>><</home5>>,
     outline: [[-96, 28], [-98, -17], [-85, -54], [-62, -71], [-28, -82], [3, -108], [37, -96], [65, -79], [99, -50], [98, -4], [100, 41], [72, 66], [33, 81], [-4, 98], [-33, 64], [-62, 59]]}
  lumen:
    {name: Lumen, at: [420, 611], label: [0, -54]<<#majorities>>, region: southwest<</majorities>>, terrain: forest,
     outline: [[-97, -43], [-66, -56], [-29, -80], [5, -102], [34, -81], [83, -58], [83, -14], [87, 13], [91, 54], [66, 80], [30, 101], [2, 111], [-32, 82], [-60, 65], [-94, 53], [-101, -3]]}
  ravel:
    {name: Ravel, at: [229, 617], label: [0, -54]<<#majorities>>, region: southwest<</majorities>><<^majorities>>, value: 1<</majorities>>, terrain: hills,
     outline: [[-75, -58], [-41, -65], [-11, -93], [15, -102], [58, -64], [94, -49], [90, -9], [97, 47], [66, 73], [32, 84], [9, 101], [-20, 83], [-58, 63], [-85, 38], [-87, -6]]}

connections:
  - {between: [solana, garda]}
  - {between: [solana, halden]}
  - {between: [solana, isola]}
  - {between: [solana, jarra]}
  - {between: [solana, kelso]}
  - {between: [solana, lumen]}
  - {between: [arden, garda]}
  - {between: [arden, ravel]}
  - {between: [arden, marn]}
  - {between: [garda, lumen]}
  - {between: [garda, ravel]}
  - {between: [garda, marn]}
  - {between: [garda, halden]}
  - {between: [marn, belmar]}
  - {between: [marn, halden]}
  - {between: [belmar, noria]}
  - {between: [belmar, halden]}
  - {between: [halden, noria]}
  - {between: [halden, isola]}
  - {between: [noria, corvia]}
  - {between: [noria, isola]}
  - {between: [corvia, orsa]}
  - {between: [corvia, isola]}
  - {between: [isola, orsa]}
  - {between: [isola, jarra]}
  - {between: [orsa, dalmor]}
  - {between: [orsa, jarra]}
  - {between: [dalmor, pardo]}
  - {between: [dalmor, jarra]}
  - {between: [jarra, pardo]}
  - {between: [jarra, kelso]}
  - {between: [pardo, estrel]}
  - {between: [pardo, kelso]}
  - {between: [estrel, quill]}
  - {between: [estrel, kelso]}
  - {between: [kelso, quill]}
  - {between: [kelso, lumen]}
  - {between: [quill, faron]}
  - {between: [quill, lumen]}
  - {between: [faron, ravel]}
  - {between: [faron, lumen]}
  - {between: [lumen, ravel]}
