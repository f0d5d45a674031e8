name: The Salt Coast
size: [1300, 900]
image: art/land.svg
lettering: 17

terrain:                     # the first is the default
  plain: {name: Plain, color: "#fbf6e4"}
  hills: {name: Hills, color: "#c4a273"}
  marsh: {name: Marsh, color: "#9bbb8a"}

connection-kinds:            # likewise
  road:  {name: Road, color: "#4a4036", width: 4}
  track: {name: Track, color: "#a05a1c", width: 4, dashed: true}

regions:
  west:   {name: The Duchy, color: "#a63d33", home: duchy}
  middle: {name: The Marches, color: "#7b7260"}
  east:   {name: The League, color: "#2b5f9c", home: league}

styles:
  town:    {shape: square, size: 70, border: region, border-width: 5, lettering: 19}
  valued:  {when: {value: [1, 2]}, shape: circle, size: 80, text: "{value}"}
  fort:    {when: {fortress: true}, shape: star, size: 100}
  capital: {when: {capital-of: [duchy, league]}, size: 90, lettering: 24}

spaces:
  aldmoor:   {name: Aldmoor, at: [120, 350], region: west, capital-of: duchy}
  corrie:    {name: Corrie, at: [270, 140], region: west, terrain: hills}
  dunmere:   {name: Dunmere, at: [320, 370], region: west}
  brack:     {name: Port Brack, at: [190, 600], region: west, value: 1, harbour: true}
  westgate:  {name: Westgate, at: [480, 250], region: west, value: 1, fortress: {}}
  fenwick:   {name: Fenwick, at: [420, 540], region: west, terrain: marsh}

  highpass:  {name: Highpass, at: [650, 100], region: middle, terrain: hills, value: 1}
  saltpans:  {name: Salt Pans, at: [650, 390], region: middle, value: 2}
  ferry:     {name: Port Ferry, at: [650, 590], region: middle, value: 1, harbour: true}

  tarn:      {name: Tarn, at: [880, 540], region: east, terrain: marsh}
  eastgate:  {name: Eastgate, at: [820, 250], region: east, value: 1, fortress: {}}
  yarrow:    {name: Port Yarrow, at: [1110, 600], region: east, value: 1, harbour: true}
  vessen:    {name: Vessen, at: [980, 370], region: east}
  wyke:      {name: Wyke, at: [1030, 140], region: east, terrain: hills}
  zerin:     {name: Zerin, at: [1180, 350], region: east, capital-of: league}

connections:
  - {between: [aldmoor, corrie]}
  - {between: [aldmoor, dunmere]}
  - {between: [aldmoor, brack]}
  - {between: [corrie, westgate]}
  - {between: [corrie, highpass], kind: track}
  - {between: [dunmere, westgate]}
  - {between: [dunmere, fenwick]}
  - {between: [brack, fenwick]}
  - {between: [westgate, highpass]}
  - {between: [westgate, saltpans]}
  - {between: [fenwick, saltpans], kind: track}
  - {between: [fenwick, ferry]}
  - {between: [zerin, wyke]}
  - {between: [zerin, vessen]}
  - {between: [zerin, yarrow]}
  - {between: [wyke, eastgate]}
  - {between: [wyke, highpass], kind: track}
  - {between: [vessen, eastgate]}
  - {between: [vessen, tarn]}
  - {between: [yarrow, tarn]}
  - {between: [eastgate, highpass]}
  - {between: [eastgate, saltpans]}
  - {between: [tarn, saltpans], kind: track}
  - {between: [tarn, ferry]}
  - {between: [saltpans, ferry]}

boxes:
  duchy-reserve:  {name: Duchy's reserve, area: [20, 740, 200, 130], owner: duchy}
  duchy-losses:   {name: Duchy's losses, area: [235, 740, 200, 130], owner: duchy}
  league-losses:  {name: League's losses, area: [865, 740, 200, 130], owner: league}
  league-reserve: {name: League's reserve, area: [1080, 740, 200, 130], owner: league}

tracks:
  year: {name: Year, area: [470, 770, 360, 70], min: 1, labels: [First year, Second year, Third year, Last year]}
