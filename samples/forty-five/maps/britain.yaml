name: Britain
size: [1600, 1640]
image: art/britain.svg
lettering: 19

terrain:
  open:  {name: Open country, color: "#fbf6e4"}
  hills: {name: Hills, color: "#c4a273"}

connection-kinds:
  road: {name: Road, color: "#4a4036", width: 4}
  pass: {name: Pass, color: "#a05a1c", width: 5, dashed: true}

styles:
  town:    {name: Town, shape: square, size: 62, border: region, border-width: 5, lettering: 20}
  vp:      {name: Victory point, when: {vp: true}, shape: circle, size: 76, lettering: 23}
  capital: {name: Capital, when: {capital: true}, lettering: 28, badge: {fill: "#7c1d1a", art: art/crown.svg, size: 32}}

legend: {name: Key, area: [1270, 760, 280, 300]}

inscriptions:
  - {text: The Forty-Five, in: [960, 70, 570, 84], size: 68, bold: true, color: "#27508f"}
  - {text: The Jacobite rising · 1745-1746, in: [960, 156, 570, 42], size: 28, color: "#3b3328"}
  - {text: North Sea, in: [950, 740, 260, 50], size: 32, color: "#4f8595"}
  - {text: Irish Sea, in: [190, 900, 260, 50], size: 32, color: "#4f8595"}

regions:
  highlands: {name: Highlands, color: "#3f7a4c", home: jacobites}
  lowlands:  {name: Lowlands, color: "#7a4fa3", home: government}
  england:   {name: England, color: "#b9832a", home: government}

spaces:
  glenfinnan:  {name: Glenfinnan, at: [234, 263], region: highlands, terrain: hills}
  inverness:   {name: Inverness, at: [400, 136], region: highlands, vp: true}
  atholl:      {name: Atholl, at: [441, 269], region: highlands, terrain: hills, vp: true}
  inveraray:   {name: Inveraray, at: [282, 394], region: highlands, terrain: hills}
  aberdeen:    {name: Aberdeen, at: [682, 203], region: lowlands, vp: true}
  montrose:    {name: Montrose, at: [627, 297], region: lowlands}
  perth:       {name: Perth, at: [518, 358], region: lowlands, vp: true}
  stirling:    {name: Stirling, at: [415, 412], region: lowlands}
  glasgow:     {name: Glasgow, at: [393, 510], region: lowlands, vp: true}
  edinburgh:   {name: Edinburgh, at: [551, 480], region: lowlands, vp: true, capital: true}
  carlisle:    {name: Carlisle, at: [589, 693], region: england, vp: true}
  newcastle:   {name: Newcastle, at: [754, 671], region: england}
  preston:     {name: Preston, at: [613, 914], region: england}
  york:        {name: York, at: [837, 889], region: england}
  manchester:  {name: Manchester, at: [677, 1004], region: england, vp: true}
  derby:       {name: Derby, at: [793, 1106], region: england, vp: true}
  lichfield:   {name: Lichfield, at: [705, 1180], region: england}
  northampton: {name: Northampton, at: [862, 1258], region: england}
  oxford:      {name: Oxford, at: [807, 1364], region: england}
  london:      {name: London, at: [969, 1415], region: england, vp: true, capital: true}

connections:
  # Scotland
  - {between: [glenfinnan, inverness]}
  - {between: [glenfinnan, atholl], kind: pass}
  - {between: [glenfinnan, inveraray], kind: pass}
  - {between: [inverness, atholl], kind: pass}
  - {between: [inverness, aberdeen], via: [[560, 130]]}
  - {between: [aberdeen, montrose]}
  - {between: [montrose, perth]}
  - {between: [atholl, perth]}
  - {between: [perth, stirling]}
  - {between: [inveraray, glasgow]}
  - {between: [stirling, glasgow]}
  - {between: [stirling, edinburgh]}
  - {between: [glasgow, edinburgh]}

  # The Border
  - {between: [glasgow, carlisle]}
  - {between: [edinburgh, carlisle], kind: pass}
  - {between: [edinburgh, newcastle], via: [[690, 515]]}

  # England
  - {between: [carlisle, newcastle], kind: pass}
  - {between: [carlisle, preston], via: [[625, 800]]}
  - {between: [newcastle, york]}
  - {between: [preston, manchester]}
  - {between: [manchester, york], kind: pass}
  - {between: [manchester, derby]}
  - {between: [manchester, lichfield]}
  - {between: [york, derby]}
  - {between: [derby, lichfield]}
  - {between: [derby, northampton]}
  - {between: [lichfield, oxford]}
  - {between: [northampton, london]}
  - {between: [oxford, london]}

boxes:
  jacobite-losses:   {name: Jacobite losses, area: [940, 560, 295, 150], owner: jacobites, color: "#27508f"}
  government-losses: {name: Government losses, area: [1255, 560, 295, 150], owner: government, color: "#b3302a"}
  history:           {name: Events played, area: [1270, 1090, 280, 270], color: "#4b453c"}

tracks:
  month:
    name: Month
    area: [940, 270, 610, 70]
    min: 1
    labels: [Aug 1745, Sep 1745, Oct 1745, Nov 1745, Dec 1745, Jan 1746, Feb 1746, Mar 1746, Apr 1746]
  vp: {name: Victory points, area: [940, 390, 610, 144], rows: 3, max: 29, per-seat: true}
