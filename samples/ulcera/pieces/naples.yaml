name: Reino de Nápoles
owners: [france]
pieces:
  # Divisions
  na-1:
    name: 1.ª División (Pignatelli)
    caption: Pignatelli
    numeral: 1
    nation: naples
    type: division
    layout: division
    strength: 3
    faces: {full: {}, reduced: {strength: 2}}

  # Brigades and special units
  na-brigade-1: &brigade
    name: Brigada Ferrier
    caption: Ferrier
    nation: naples
    type: brigade
    layout: brigade
    strength: 1
  na-brigade-2: {<<: *brigade, name: Cazadores napolitanos, caption: Cazadores, arm: cavalry}
