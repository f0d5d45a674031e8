name: Baviera
owners: [france]
pieces:
  # Brigades and special units
  ba-brigade-1: &brigade
    name: Infantería bávara
    caption: Línea
    nation: bavaria
    type: brigade
    layout: brigade
    strength: 1
  ba-brigade-2: {<<: *brigade, name: Cazadores bávaros, caption: Jäger}
