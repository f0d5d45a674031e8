name: Campaign

setup:
  northgate: [{piece: foot, owner: north, count: 2}, {piece: guard, owner: north}]
  elmwood:   {piece: foot, owner: north}
  millford:  {piece: foot, owner: north}

  southport: [{piece: foot, owner: south, count: 2}, {piece: guard, owner: south}]
  saltmere:  {piece: foot, owner: south}
  oakridge:  {piece: foot, owner: south}
