# A side's strength picks the column and a die the row. The cell is the loss number that it inflicts.
tables:
  heavy:
    name: Heavy fire
    columns: [1-2, 3-4, 5-6, 7-9, 10+]
    rows:
      1:   [0, 1, 1, 2, 3]
      2-3: [1, 1, 2, 3, 4]
      4-5: [1, 2, 3, 4, 4]
      6:   [2, 3, 4, 4, 6]
  light:
    name: Light fire
    columns: [1, 2-3, 4-5, 6+]
    rows:
      1-2: [0, 0, 1, 1]
      3-4: [0, 1, 1, 2]
      5-6: [1, 1, 2, 2]
  smugglers:
    name: Smugglers
    rows:
      1:   [caught]
      2-4: [news]
      5-6: [cargo]
    legend:
      caught: {name: Caught, do: [score: {points: 1, seat: enemy}]}
      news:   {name: News, do: [draw-cards: 1]}
      cargo:  {name: A rich cargo, do: [score: 2]}
