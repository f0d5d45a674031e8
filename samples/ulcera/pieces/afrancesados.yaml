name: Afrancesados
owners: [france]
pieces:
  # Divisions
  af-1:
    name: 1.ª División (Casapalacios)
    caption: Casapalacios
    numeral: 1
    nation: afrancesados
    type: division
    layout: division
    strength: 3
    faces: {full: {}, reduced: {strength: 2}}

  # Brigades and special units
  af-brigade-1: &brigade
    name: Guardia Real de José
    caption: Guardia
    nation: afrancesados
    type: brigade
    layout: brigade
    strength: 1
  af-brigade-2: {<<: *brigade, name: Regimiento Real Extranjero, caption: Extranjero}
  af-brigade-3: {<<: *brigade, name: Cazadores de Montaña, caption: Cazadores}
