name: Meeting engagement

setup:
  "0103..0105": {piece: infantry, owner: west}
  "0102": {piece: cavalry, owner: west}
  "0106": {piece: cavalry, owner: west}

  "0903..0905": {piece: infantry, owner: east}
  "0902": {piece: cavalry, owner: east}
  "0906": {piece: cavalry, owner: east}
