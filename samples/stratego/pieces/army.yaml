name: Army
owners: [red, blue]          # each seat has the whole roster
seen-by: owner               # the enemy sees only the backs
layout: piece                # layouts/piece.yaml draws the faces
back: back

pieces:
  marshal:    {name: Marshal, count: 1, rank: 10, modern: 10, original: 1, art: art/marshal.svg}
  general:    {name: General, count: 1, rank: 9, modern: 9, original: 2, art: art/general.svg}
  colonel:    {name: Colonel, count: 2, rank: 8, modern: 8, original: 3, art: art/colonel.svg}
  major:      {name: Major, count: 3, rank: 7, modern: 7, original: 4, art: art/major.svg}
  captain:    {name: Captain, count: 4, rank: 6, modern: 6, original: 5, art: art/captain.svg}
  lieutenant: {name: Lieutenant, count: 4, rank: 5, modern: 5, original: 6, art: art/lieutenant.svg}
  sergeant:   {name: Sergeant, count: 4, rank: 4, modern: 4, original: 7, art: art/sergeant.svg}
  miner:      {name: Miner, count: 5, rank: 3, modern: 3, original: 8, defeats: [bomb], art: art/miner.svg}
  scout:      {name: Scout, count: 8, rank: 2, modern: 2, original: 9, range: 99, art: art/scout.svg}
  spy:        {name: Spy, count: 1, rank: 1, modern: 1, original: S, defeats: [marshal], art: art/spy.svg}
  bomb:       {name: Bomb, count: 6, rank: 11, range: 0, art: art/bomb.svg, layout: unranked}
  flag:       {name: Flag, count: 1, rank: 0, range: 0, art: art/flag.svg, layout: unranked}
