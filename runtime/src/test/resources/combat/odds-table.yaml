tables:
  odds:
    name: Odds
    columns: ["1:2", "1:1", "2:1"]
    rows:
      1-2: [Ae, Ar, Dr]
      3-4: [Ar, Dr, Ex]
      5-6: [Dr, De, De]
    legend:
      Ae: {name: attacker eliminated, do: [side-eliminated: attacker]}
      Ar: {name: attacker retreats, do: [side-retreats: attacker]}
      Dr: {name: defender retreats, do: [side-retreats: defender]}
      De: {name: defender eliminated, do: [side-eliminated: defender]}
      Ex: {name: exchange, do: [exchange]}
