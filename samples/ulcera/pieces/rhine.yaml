name: Confederación del Rin
owners: [france]
pieces:
  # Divisions
  rh-1: &division
    name: 1.ª División (Leval)
    caption: Leval
    numeral: 1
    nation: rhine
    type: division
    layout: division
    strength: 3
    faces: {full: {}, reduced: {strength: 2}}
  rh-2: {<<: *division, name: 2.ª División (Morio), caption: Morio, numeral: 2}

  # Brigades and special units
  rh-brigade-1: &brigade
    name: Brigada de Nassau
    caption: Nassau
    nation: rhine
    type: brigade
    layout: brigade
    strength: 1
  rh-brigade-2: {<<: *brigade, name: Brigada de Baden, caption: Baden}
  rh-brigade-3: {<<: *brigade, name: Lanceros de Berg, caption: Berg, arm: cavalry}
