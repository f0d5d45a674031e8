name: The Salt War

setup:
  westgate:       [{piece: army, owner: duchy}, {piece: brigade, owner: duchy}]
  fenwick:        [{piece: army, owner: duchy}, {piece: brigade, owner: duchy}]
  dunmere:        {piece: army, owner: duchy}
  corrie:         {piece: brigade, owner: duchy}
  aldmoor:        {piece: brigade, owner: duchy}
  duchy-reserve:  {piece: brigade, owner: duchy, count: 2}

  eastgate:       [{piece: army, owner: league}, {piece: brigade, owner: league}]
  tarn:           [{piece: army, owner: league}, {piece: brigade, owner: league}]
  vessen:         {piece: army, owner: league}
  wyke:           {piece: brigade, owner: league}
  zerin:          {piece: brigade, owner: league}
  league-reserve: {piece: brigade, owner: league, count: 2}
