name: Quick game, 8 pieces
description: Eight pieces a side, placed anywhere in your four rows.
extends: quick-10

pieces:
  miner: {count: 1}
  bomb:  {count: 1}
