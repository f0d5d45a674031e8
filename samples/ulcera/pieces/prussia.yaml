name: Prusia
owners: [france]
pieces:
  # Brigades and special units
  pr-brigade-1:
    name: Regimiento de Prusia
    caption: Prusia
    nation: prussia
    type: brigade
    layout: brigade
    strength: 1
