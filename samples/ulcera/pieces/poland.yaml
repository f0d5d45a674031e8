name: Polonia
owners: [france]
pieces:
  # Divisions
  pl-1: &division
    name: 1.ª División (Valence)
    caption: Valence
    numeral: 1
    nation: poland
    type: division
    layout: division
    strength: 3
    faces: {full: {}, reduced: {strength: 2}}
  pl-2: {<<: *division, name: 2.ª División (Chłopicki), caption: Chłopicki, numeral: 2}

  # Brigades and special units
  pl-brigade-1: &brigade
    name: Lanceros del Vístula
    caption: Vístula
    arm: cavalry
    nation: poland
    type: brigade
    layout: brigade
    strength: 1
  pl-brigade-2: {<<: *brigade, name: Caballería ligera de la Guardia, caption: Guardia}
