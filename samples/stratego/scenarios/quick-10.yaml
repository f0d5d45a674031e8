name: Quick game, 10 pieces
description: Ten pieces a side, placed anywhere in your four rows.
extends: classic

pieces:                      # the marshal, the general, the spy and the flag stay as they are
  colonel:    {count: 0}
  major:      {count: 0}
  captain:    {count: 0}
  lieutenant: {count: 0}
  sergeant:   {count: 0}
  miner:      {count: 2}
  scout:      {count: 2}
  bomb:       {count: 2}
