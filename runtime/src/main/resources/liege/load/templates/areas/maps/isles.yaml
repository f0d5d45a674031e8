name: The Six Isles
size: [1700, 1200]
image: art/sea.svg
lettering: 20

terrain:                     # the first is the default
  shore:  {name: Shore, color: "#f1ead0"}
  fields: {name: Fields, color: "#c2d27c"}
  cliffs: {name: "Cliffs: +1 to defend", color: "#ab8f6c"}

connection-kinds:            # likewise
  border: {name: Border, color: "#00000014", width: 2}
  lane:   {name: Sea lane, color: "#2f5f73", width: 3.5, dashed: true}

regions:
  skarra: {name: Skarra}
  ness: {name: Ness}
  tolm: {name: Tolm}
  ulva: {name: Ulva}
  vell: {name: Vell}
  wray: {name: Wray}

# Badges add up, so an area shows one for each coin and each point.
styles:
  area:        {border: "#6b5a43", border-width: 2.5, lettering: 19}
  coin:        {name: 1 coin a year, when: {income: [1, 2]}, badge: {fill: "#e9b730", art: art/coin.svg, size: 26}}
  second-coin: {when: {income: 2}, badge: {fill: "#e9b730", art: art/coin.svg, size: 26}}
  beacon:      {name: 1 point a year, when: {beacon: [1, 2]}, badge: {fill: "#3b3328", art: art/beacon.svg, size: 34}}
  second-fire: {when: {beacon: 2}, badge: {fill: "#3b3328", art: art/beacon.svg, size: 34}}

tracks:
  year:   {name: Year, area: [1400, 60, 280, 50], min: 1, labels: [Year 1, Year 2, Year 3, Year 4, Year 5, Year 6]}
  points: {name: Points, area: [1400, 160, 280, 392], rows: 7, max: 34, per-seat: true}
legend: {name: Key, area: [1400, 580, 280, 420]}
inscriptions:
  - {text: Skarra, in: [20, 772, 160, 40], size: 30, color: "#4f7886"}
  - {text: Ness, in: [119, 136, 160, 40], size: 30, color: "#4f7886"}
  - {text: Tolm, in: [1099, 136, 160, 40], size: 30, color: "#4f7886"}
  - {text: Ulva, in: [1200, 771, 160, 40], size: 30, color: "#4f7886"}
  - {text: Vell, in: [1100, 1023, 160, 40], size: 30, color: "#4f7886"}
  - {text: Wray, in: [119, 1023, 160, 40], size: 30, color: "#4f7886"}

# An outline is measured from its area's centre. Drag its corners in the editor.
spaces:
  great-light:
    {name: The Great Light, beacon: 2, at: [690, 600], label: [0, -52],
     outline: [[104, -30], [98, 1], [104, 32], [93, 54], [75, 66], [58, 87], [25, 87], [9, 96], [-21, 103], [-43, 91], [-58, 85], [-77, 66], [-91, 42], [-95, 25], [-99, -3], [-83, -28], [-74, -53], [-68, -80], [-46, -89], [-32, -102], [-6, -103], [13, -95], [34, -95], [59, -87], [75, -66], [92, -54]]}
  skarport:
    {name: Skarport, region: skarra, income: 1, at: [280, 600], label: [0, -52],
     outline: [[-25, 94], [-40, 69], [-54, 52], [-74, 29], [-86, 0], [-74, -29], [-59, -50], [-38, -67], [-28, -90], [-2, -93], [23, -87], [35, -70], [59, -52], [79, -38], [83, -9], [80, 16], [78, 40], [56, 68], [34, 87], [6, 94]]}
  gull-head:
    {name: Gull Head, region: skarra, terrain: cliffs, beacon: 1, at: [159, 522], label: [0, -52],
     outline: [[93, -12], [83, 11], [62, 28], [47, 49], [35, 78], [12, 85], [-14, 79], [-34, 75], [-57, 78], [-68, 54], [-71, 34], [-85, 16], [-78, -4], [-81, -31], [-75, -54], [-51, -69], [-35, -77], [-13, -84], [12, -76], [33, -68], [52, -65], [62, -42], [79, -34]]}
  barleigh:
    {name: Barleigh, region: skarra, terrain: fields, income: 2, at: [159, 678], label: [0, -52],
     outline: [[35, -78], [47, -49], [67, -26], [81, -9], [96, 16], [80, 29], [70, 52], [42, 58], [24, 66], [5, 65], [-20, 80], [-39, 64], [-61, 51], [-63, 21], [-75, -1], [-81, -34], [-62, -58], [-57, -78], [-34, -81], [-14, -77], [12, -71]]}
  nessmouth:
    {name: Nessmouth, region: ness, income: 1, at: [489, 299], label: [0, -52],
     outline: [[-92, 30], [-83, 6], [-74, -23], [-63, -50], [-47, -72], [-18, -65], [7, -77], [41, -79], [69, -73], [83, -52], [91, -28], [86, 5], [79, 35], [60, 56], [36, 59], [20, 78], [-12, 66], [-41, 65], [-69, 59]]}
  stack-point:
    {name: Stack Point, region: ness, terrain: cliffs, beacon: 1, at: [488, 155], label: [0, -52],
     outline: [[70, 71], [42, 65], [8, 67], [-17, 79], [-46, 72], [-59, 53], [-71, 23], [-97, 6], [-105, -18], [-83, -41], [-74, -61], [-49, -70], [-35, -73], [-10, -82], [6, -69], [33, -63], [52, -57], [66, -35], [72, 5], [86, 27], [74, 50]]}
  oatlands:
    {name: Oatlands, region: ness, terrain: fields, income: 2, at: [358, 241], label: [0, -52],
     outline: [[25, -104], [33, -80], [59, -63], [71, -33], [84, -14], [68, 8], [57, 35], [48, 64], [39, 88], [11, 82], [-18, 84], [-40, 65], [-51, 47], [-75, 33], [-69, 4], [-76, -30], [-54, -47], [-46, -66], [-31, -88], [-13, -99]]}
  tolmhaven:
    {name: Tolmhaven, region: tolm, income: 1, at: [891, 299], label: [0, -52],
     outline: [[47, -72], [56, -44], [67, -14], [78, 5], [94, 35], [75, 47], [67, 68], [41, 72], [16, 72], [-5, 80], [-28, 87], [-43, 79], [-59, 63], [-60, 32], [-79, 5], [-82, -14], [-84, -46], [-71, -73], [-52, -66], [-23, -73], [2, -77], [21, -68]]}
  black-crag:
    {name: Black Crag, region: tolm, terrain: cliffs, beacon: 1, at: [1022, 241], label: [0, -52],
     outline: [[-37, 93], [-53, 63], [-64, 44], [-75, 14], [-84, -14], [-71, -37], [-64, -53], [-49, -77], [-34, -91], [-5, -93], [10, -85], [38, -84], [55, -71], [69, -47], [66, -22], [65, 7], [70, 27], [56, 43], [36, 56], [23, 72], [4, 90], [-20, 85]]}
  millvale:
    {name: Millvale, region: tolm, terrain: fields, income: 2, at: [892, 155], label: [0, -52],
     outline: [[96, -5], [81, 9], [66, 33], [59, 49], [46, 72], [20, 76], [1, 67], [-24, 71], [-53, 78], [-72, 71], [-86, 52], [-92, 19], [-89, -7], [-82, -20], [-71, -45], [-53, -54], [-32, -64], [-11, -67], [13, -81], [38, -66], [61, -65], [72, -50], [82, -24]]}
  ulwick:
    {name: Ulwick, region: ulva, income: 1, at: [1100, 600], label: [0, -52],
     outline: [[29, -88], [42, -64], [58, -45], [69, -16], [86, 0], [71, 30], [47, 50], [38, 78], [23, 98], [-11, 94], [-40, 76], [-56, 53], [-76, 37], [-78, 17], [-75, -14], [-73, -33], [-49, -48], [-35, -67], [-20, -83], [6, -86]]}
  storm-nab:
    {name: Storm Nab, region: ulva, terrain: cliffs, beacon: 1, at: [1221, 678], label: [0, -52],
     outline: [[-98, 20], [-83, 0], [-74, -28], [-50, -48], [-35, -78], [-8, -83], [11, -82], [36, -83], [59, -78], [68, -61], [81, -41], [89, -19], [77, 9], [74, 42], [52, 47], [24, 58], [7, 74], [-24, 66], [-47, 56], [-73, 54], [-86, 37]]}
  ryefield:
    {name: Ryefield, region: ulva, terrain: fields, income: 2, at: [1221, 522], label: [0, -52],
     outline: [[59, 78], [36, 73], [11, 74], [-8, 73], [-35, 78], [-52, 62], [-63, 33], [-79, 14], [-92, -10], [-74, -28], [-64, -54], [-46, -61], [-23, -73], [-4, -79], [22, -84], [40, -68], [70, -51], [73, -22], [76, 3], [81, 32], [66, 51]]}
  vellport:
    {name: Vellport, region: vell, income: 1, at: [891, 901], label: [0, -52],
     outline: [[91, -29], [85, -2], [74, 25], [63, 47], [47, 72], [25, 65], [-1, 65], [-24, 73], [-47, 71], [-71, 73], [-85, 41], [-84, 11], [-84, -16], [-75, -39], [-52, -46], [-31, -66], [-12, -80], [13, -70], [35, -70], [61, -63], [73, -44]]}
  seal-rock:
    {name: Seal Rock, region: vell, terrain: cliffs, beacon: 1, at: [892, 1045], label: [0, -52],
     outline: [[-72, -71], [-48, -73], [-25, -71], [-2, -79], [24, -79], [46, -72], [68, -50], [69, -30], [94, -6], [104, 17], [86, 43], [67, 58], [42, 70], [17, 77], [-6, 87], [-38, 66], [-62, 55], [-74, 29], [-77, 11], [-82, -19], [-83, -41]]}
  haylands:
    {name: Haylands, region: vell, terrain: fields, income: 2, at: [1022, 959], label: [0, -52],
     outline: [[-26, 103], [-36, 80], [-61, 56], [-62, 36], [-84, 14], [-68, -11], [-57, -33], [-46, -60], [-40, -87], [-19, -93], [6, -82], [25, -86], [47, -73], [63, -54], [78, -39], [80, -11], [76, 23], [63, 45], [45, 67], [21, 76], [10, 98]]}
  wraymouth:
    {name: Wraymouth, region: wray, income: 1, at: [489, 901], label: [0, -52],
     outline: [[61, 72], [33, 75], [9, 71], [-15, 71], [-47, 72], [-64, 44], [-68, 22], [-76, -3], [-92, -30], [-79, -44], [-68, -61], [-42, -68], [-17, -71], [16, -81], [37, -61], [50, -52], [72, -35], [80, -12], [82, 14], [82, 34], [69, 49]]}
  far-tor:
    {name: Far Tor, region: wray, terrain: cliffs, beacon: 1, at: [358, 959], label: [0, -52],
     outline: [[39, -88], [55, -61], [63, -36], [67, -14], [84, 14], [77, 38], [50, 53], [44, 78], [29, 98], [3, 96], [-26, 87], [-43, 71], [-63, 48], [-81, 32], [-85, 6], [-82, -19], [-67, -37], [-48, -52], [-27, -68], [-7, -85], [15, -90]]}
  cornlea:
    {name: Cornlea, region: wray, terrain: fields, income: 2, at: [488, 1045], label: [0, -52],
     outline: [[-101, 12], [-86, -8], [-80, -33], [-53, -48], [-46, -72], [-14, -73], [10, -73], [34, -69], [62, -72], [74, -46], [83, -12], [78, 20], [65, 50], [39, 54], [18, 67], [0, 76], [-30, 72], [-49, 51], [-83, 45]]}

connections:
  - {between: [skarport, gull-head]}
  - {between: [skarport, barleigh]}
  - {between: [gull-head, barleigh]}
  - {between: [gull-head, oatlands], kind: lane}
  - {between: [skarport, great-light], kind: lane}
  - {between: [nessmouth, stack-point]}
  - {between: [nessmouth, oatlands]}
  - {between: [stack-point, oatlands]}
  - {between: [stack-point, millvale], kind: lane}
  - {between: [nessmouth, great-light], kind: lane}
  - {between: [tolmhaven, black-crag]}
  - {between: [tolmhaven, millvale]}
  - {between: [black-crag, millvale]}
  - {between: [black-crag, ryefield], kind: lane}
  - {between: [tolmhaven, great-light], kind: lane}
  - {between: [ulwick, storm-nab]}
  - {between: [ulwick, ryefield]}
  - {between: [storm-nab, ryefield]}
  - {between: [storm-nab, haylands], kind: lane}
  - {between: [ulwick, great-light], kind: lane}
  - {between: [vellport, seal-rock]}
  - {between: [vellport, haylands]}
  - {between: [seal-rock, haylands]}
  - {between: [seal-rock, cornlea], kind: lane}
  - {between: [vellport, great-light], kind: lane}
  - {between: [wraymouth, far-tor]}
  - {between: [wraymouth, cornlea]}
  - {between: [far-tor, cornlea]}
  - {between: [far-tor, barleigh], kind: lane}
  - {between: [wraymouth, great-light], kind: lane}
