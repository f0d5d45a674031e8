name: Standard

setup:
  b1: {piece: rider, owner: white}
  c1: {piece: guard, owner: white}
  d1: {piece: king, owner: white}
  e1: {piece: guard, owner: white}
  f1: {piece: rider, owner: white}
  c2..e2: {piece: soldier, owner: white}

  b7: {piece: rider, owner: black}
  c7: {piece: guard, owner: black}
  d7: {piece: king, owner: black}
  e7: {piece: guard, owner: black}
  f7: {piece: rider, owner: black}
  c6..e6: {piece: soldier, owner: black}
