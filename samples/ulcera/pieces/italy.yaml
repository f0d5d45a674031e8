name: Reino de Italia
owners: [france]
pieces:
  # Divisions
  it-1: &division
    name: 1.ª División (Lechi)
    caption: Lechi
    numeral: 1
    nation: italy
    type: division
    layout: division
    strength: 3
    faces: {full: {}, reduced: {strength: 2}}
  it-2: {<<: *division, name: 2.ª División (Pino), caption: Pino, numeral: 2}
  it-3: {<<: *division, name: 3.ª División (Severoli), caption: Severoli, numeral: 3}

  # Brigades and special units
  it-brigade-1: &brigade
    name: Brigada Palombini
    caption: Palombini
    nation: italy
    type: brigade
    layout: brigade
    strength: 1
  it-brigade-2: {<<: *brigade, name: Dragones Napoleón, caption: Dragones, arm: cavalry}
