tables:
  odds:
    name: «Combat results»
    columns: ["1:2", "1:1", "2:1", "3:1", "4:1"]
    rows:
      1: [AE, AL, AR, NE, DR]
      2: [AL, AR, NE, DR, EX]
      3: [AR, AR, DR, EX, DL]
      4: [AR, NE, DR, DR, DL]
      5: [NE, DR, EX, DL, DE]
      6: [DR, DR, DL, DE, DE]
    legend:
      AE: {name: «Attackers eliminated», do: [side-eliminated: attacker]}
      AL: {name: «Attackers lose a step», do: [side-loses: attacker]}
      AR: {name: «Attackers retreat», do: [side-retreats: attacker]}
      NE: {name: «No effect»}
      EX: {name: «Exchange», do: [exchange]}
      DR: {name: «Defenders retreat», do: [side-retreats: defender]}
      DL: {name: «Defenders lose a step and retreat», do: [side-loses: defender, side-retreats: defender]}
      DE: {name: «Defenders eliminated», do: [side-eliminated: defender]}
