name: The empty throne

setup:
  reedhold: [{piece: claimant, owner: heron}, {piece: spears, owner: heron}, {piece: scouts, owner: heron}]
  barleigh: [{piece: knights, owner: heron}, {piece: archers, owner: heron}]
  westvale: [{piece: knights, owner: heron}, {piece: spears, owner: heron}, {piece: archers, owner: heron}]
  owlwood:  [{piece: spears, owner: heron}, {piece: scouts, owner: heron}]

  tuskgard:  [{piece: claimant, owner: boar}, {piece: spears, owner: boar}, {piece: scouts, owner: boar}]
  oxmead:    [{piece: knights, owner: boar}, {piece: archers, owner: boar}]
  eastvale:  [{piece: knights, owner: boar}, {piece: spears, owner: boar}, {piece: archers, owner: boar}]
  thornwood: [{piece: spears, owner: boar}, {piece: scouts, owner: boar}]
