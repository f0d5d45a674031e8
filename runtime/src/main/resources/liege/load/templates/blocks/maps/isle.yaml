name: The isle
size: [1500, 1010]
image: art/sea.svg
lettering: 15

terrain:
  fields: {name: Fields, color: "#eadfb4"}
  woods:  {name: Woods, color: "#aec48f"}
  hills:  {name: Hills, color: "#d3b98c"}
regions:
  heron-lands: {name: Lands of the Heron, home: heron}
  boar-lands:  {name: Lands of the Boar, home: boar}
connection-kinds:
  border: {color: "#00000000"}          # the areas show who borders whom

styles:
  area:  {border: "#6f6146", border-width: 2, lettering: 19}
  town:  {when: {crowns: [1, 2]}, badge: {fill: "#fff8e0", art: art/crown.svg, size: 30}}
  city:  {when: {crowns: 2}, badge: {fill: "#fff8e0", art: art/crown.svg, size: 30}}
  woods: {when: {terrain: woods}, badge: {fill: "#dcebc4", art: art/woods.svg, size: 44}}
  hills: {when: {terrain: hills}, badge: {fill: "#f3e3c0", art: art/hills.svg, size: 44}}
inscriptions:
  - {text: The Salt Crown, in: [24, 16, 330, 52], size: 40, bold: true, color: "#24444d"}

boxes:
  heron-fallen: {name: Fallen of the Heron, area: [20, 888, 470, 108], owner: heron}
  boar-fallen:  {name: Fallen of the Boar, area: [1010, 888, 470, 108], owner: boar}
tracks:
  year: {name: Year, area: [530, 912, 440, 70], min: 1, labels: [First year, Second year, Third year, Last year]}

connections:
  - {between: [kingsmoot, westvale]}
  - {between: [kingsmoot, eastvale]}
  - {between: [kingsmoot, greyfell]}
  - {between: [kingsmoot, redfell]}
  - {between: [kingsmoot, southport]}
  - {between: [kingsmoot, northport]}
  - {between: [reedhold, barleigh]}
  - {between: [reedhold, owlwood]}
  - {between: [reedhold, westvale]}
  - {between: [tuskgard, oxmead]}
  - {between: [tuskgard, thornwood]}
  - {between: [tuskgard, eastvale]}
  - {between: [barleigh, westvale]}
  - {between: [barleigh, greyfell]}
  - {between: [oxmead, eastvale]}
  - {between: [oxmead, redfell]}
  - {between: [owlwood, westvale]}
  - {between: [owlwood, southport]}
  - {between: [thornwood, eastvale]}
  - {between: [thornwood, northport]}
  - {between: [westvale, greyfell]}
  - {between: [westvale, southport]}
  - {between: [eastvale, redfell]}
  - {between: [eastvale, northport]}
  - {between: [greyfell, northport]}
  - {between: [redfell, southport]}

# An outline is measured from the centre of its area, and is best changed in the editor.
spaces:
  kingsmoot:
    name: Kingsmoot
    at: [753, 448]
    label: [0, -66]
    crowns: 2
    outline: [[-129,74], [-98,89], [-72,110], [-46,134], [-14,154], [19,135], [53,110], [88,83], [123,59], [138,22],
      [143,-17], [135,-59], [126,-103], [93,-119], [64,-129], [35,-140], [1,-155], [-29,-142], [-60,-130], [-92,-112],
      [-124,-89], [-135,-52], [-139,-12], [-132,30]]
  reedhold:
    name: Reedhold
    at: [215, 489]
    label: [0, -66]
    crowns: 2
    region: heron-lands
    outline: [[139,-95], [96,-114], [57,-140], [25,-168], [-2,-192], [-32,-208], [-70,-217], [-68,-213], [-57,-189], [-61,-167],
      [-79,-142], [-90,-120], [-79,-101], [-64,-81], [-72,-56], [-92,-27], [-107,1], [-122,30], [-145,58], [-159,89],
      [-142,115], [-124,122], [-103,128], [-73,143], [-55,164], [-34,181], [-5,155], [22,134], [49,115], [76,93],
      [105,65], [136,32], [139,3], [147,-27], [149,-60]]
  tuskgard:
    name: Tuskgard
    at: [1304, 432]
    label: [0, -66]
    crowns: 2
    region: boar-lands
    outline: [[-151,-80], [-150,-50], [-155,-18], [-157,17], [-150,53], [-113,82], [-78,110], [-51,130], [-28,142], [-4,149],
      [26,159], [64,176], [76,170], [107,158], [123,137], [125,112], [134,88], [159,68], [177,45], [167,21],
      [137,-5], [110,-34], [88,-65], [67,-93], [56,-118], [63,-145], [73,-174], [55,-200], [17,-216], [-7,-225],
      [-34,-193], [-58,-163], [-80,-138], [-102,-117], [-125,-99]]
  barleigh:
    name: Barleigh
    at: [331, 243]
    label: [0, -66]
    crowns: 1
    region: heron-lands
    outline: [[-186,29], [-148,38], [-118,54], [-91,78], [-59,106], [-20,132], [23,151], [48,125], [72,100], [97,80],
      [121,64], [147,51], [144,5], [150,-40], [148,-83], [135,-123], [130,-161], [99,-157], [78,-151], [57,-142],
      [20,-118], [-16,-93], [-39,-87], [-63,-83], [-91,-87], [-119,-92], [-141,-87], [-163,-80], [-184,-52], [-191,-20],
      [-193,7]]
  oxmead:
    name: Oxmead
    at: [1152, 648]
    label: [0, -66]
    crowns: 1
    region: boar-lands
    outline: [[-137,-51], [-137,-10], [-143,30], [-140,69], [-125,105], [-110,139], [-86,131], [-63,122], [-40,113], [-16,108],
      [7,107], [30,106], [52,107], [79,90], [89,62], [102,39], [136,15], [172,-8], [198,-30], [216,-40],
      [178,-57], [148,-67], [124,-74], [101,-86], [74,-106], [39,-134], [2,-163], [-26,-147], [-53,-126], [-81,-101],
      [-108,-75]]
  owlwood:
    name: Owlwood
    at: [382, 677]
    label: [0, -66]
    terrain: woods
    region: heron-lands
    outline: [[-201,-7], [-200,-6], [-174,11], [-153,37], [-126,68], [-104,81], [-81,92], [-54,98], [-28,100], [18,109],
      [52,125], [70,132], [87,141], [124,146], [136,111], [136,75], [126,37], [120,-3], [129,-46], [143,-89],
      [113,-110], [79,-131], [41,-147], [3,-154], [-31,-156], [-62,-123], [-91,-95], [-118,-73], [-145,-54], [-172,-33]]
  thornwood:
    name: Thornwood
    at: [1110, 237]
    label: [0, -66]
    terrain: woods
    region: boar-lands
    outline: [[-141,70], [-109,87], [-72,97], [-33,101], [7,105], [43,115], [69,96], [92,78], [114,57], [136,32],
      [160,2], [187,-30], [181,-31], [162,-44], [135,-54], [118,-61], [99,-71], [63,-98], [22,-125], [-3,-130],
      [-28,-131], [-56,-123], [-84,-115], [-107,-111], [-129,-109], [-129,-76], [-124,-42], [-124,-6], [-132,32]]
  westvale:
    name: Westvale
    at: [494, 449]
    label: [0, -66]
    region: heron-lands
    outline: [[-140,-55], [-130,-20], [-132,13], [-140,43], [-143,72], [-109,74], [-71,81], [-33,97], [1,118], [31,139],
      [64,121], [97,98], [130,73], [127,29], [120,-13], [124,-53], [135,-90], [105,-97], [67,-108], [24,-127],
      [-16,-155], [-42,-142], [-66,-126], [-91,-106], [-115,-81]]
  eastvale:
    name: Eastvale
    at: [1013, 448]
    label: [0, -66]
    region: boar-lands
    outline: [[-137,59], [-110,76], [-75,99], [-35,125], [2,149], [31,125], [58,99], [86,74], [113,53], [141,37],
      [134,1], [136,-34], [141,-66], [140,-96], [104,-106], [64,-110], [25,-114], [-12,-124], [-44,-141], [-74,-130],
      [-104,-119], [-134,-103], [-125,-59], [-117,-17], [-122,22]]
  greyfell:
    name: Greyfell
    at: [608, 203]
    label: [0, -66]
    terrain: hills
    outline: [[-147,-121], [-142,-83], [-129,-43], [-127,0], [-133,45], [-130,91], [-90,119], [-47,138], [-9,149], [21,156],
      [53,133], [85,115], [116,103], [146,90], [132,54], [118,18], [119,-21], [129,-63], [132,-106], [122,-151],
      [97,-154], [74,-155], [51,-152], [26,-152], [1,-148], [-24,-143], [-49,-138], [-72,-132], [-94,-129], [-115,-125],
      [-137,-122]]
  redfell:
    name: Redfell
    at: [887, 674]
    label: [0, -66]
    terrain: hills
    outline: [[-148,-72], [-138,-39], [-125,-5], [-120,30], [-124,68], [-124,108], [-100,112], [-77,115], [-54,115], [-31,111],
      [-9,108], [32,102], [55,106], [79,111], [105,116], [131,117], [155,113], [140,79], [125,43], [122,4],
      [128,-36], [128,-77], [91,-101], [51,-127], [16,-150], [-11,-167], [-46,-143], [-81,-116], [-115,-91]]
  southport:
    name: Southport
    at: [628, 686]
    label: [0, -66]
    crowns: 1
    outline: [[-103,-98], [-117,-55], [-126,-12], [-120,28], [-110,66], [-110,102], [-122,137], [-110,138], [-85,134], [-59,126],
      [-35,116], [-12,106], [11,97], [34,91], [56,88], [78,87], [117,90], [135,96], [135,56], [139,18],
      [134,-17], [121,-51], [111,-84], [79,-104], [53,-128], [27,-149], [-4,-164], [-37,-139], [-70,-116]]
  northport:
    name: Northport
    at: [853, 206]
    label: [0, -66]
    crowns: 1
    outline: [[-123,-154], [-113,-109], [-116,-66], [-126,-24], [-127,15], [-113,51], [-99,87], [-65,102], [-36,113], [-7,123],
      [26,139], [56,123], [86,112], [116,101], [125,63], [133,25], [133,-11], [128,-45], [128,-78], [125,-78],
      [91,-92], [64,-112], [34,-126], [16,-130], [-3,-133], [-25,-137], [-48,-142], [-74,-146], [-100,-153]]
