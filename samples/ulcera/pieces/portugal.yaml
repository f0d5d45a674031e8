name: Portugal
owners: [britain]
pieces:
  # Generals
  beresford: &general
    name: Beresford
    initiative: 2
    tactics: 2
    command: 6
    nation: portugal
    type: general
    layout: general
  silveira:  {<<: *general, name: Silveira, initiative: 2, tactics: 2, command: 3}
  bernardim: {<<: *general, name: Bernardim Freire, initiative: 3, tactics: 1, command: 4}

  # Divisions
  pt-1: &division
    name: 1.ª División (Bacelar)
    caption: Bacelar
    numeral: 1
    nation: portugal
    type: division
    layout: division
    strength: 3
    faces: {full: {}, reduced: {strength: 2}}
  pt-2: {<<: *division, name: 2.ª División (Hamilton), caption: Hamilton, numeral: 2}
  pt-3: {<<: *division, name: 3.ª División (Lecor), caption: Lecor, numeral: 3}
  pt-4: {<<: *division, name: 4.ª División (Miranda), caption: Miranda, numeral: 4}

  # Brigades and special units
  pt-brigade-1: &brigade
    name: Leal Legión Lusitana
    caption: Lusitana
    nation: portugal
    type: brigade
    layout: brigade
    strength: 1
  pt-brigade-2: {<<: *brigade, name: Milicias de Trás-os-Montes, caption: Milicias}
  pt-brigade-3: {<<: *brigade, name: Regimiento de Lagos, caption: Lagos}
  pt-brigade-4: {<<: *brigade, name: Brigada Pack, caption: Pack}
  pt-brigade-5: {<<: *brigade, name: Brigada Bradford, caption: Bradford}
  pt-brigade-6: {<<: *brigade, name: Cazadores portugueses, caption: Caçadores}
  pt-brigade-7: {<<: *brigade, name: Brigada Trant, caption: Trant}
  pt-brigade-8: {<<: *brigade, name: Brigada D'Urban, caption: D'Urban, arm: cavalry}

  # Irregular bands
  pt-ordenanza-1: &band
    name: Ordenanza del Miño
    caption: Minho
    nation: portugal
    type: brigade
    arm: irregular
    layout: brigade
    strength: 1
  pt-ordenanza-2: {<<: *band, name: Ordenanza de Trás-os-Montes, caption: Montes}
  pt-ordenanza-3: {<<: *band, name: Ordenanza de la Beira, caption: Beira}
  pt-ordenanza-4: {<<: *band, name: Ordenanza de Estremadura, caption: Estrem.}

  # Depots
  pt-depot-1:
    name: Depósito 1
    nation: portugal
    type: depot
    faces: {stocked: {layout: depot}, empty: {layout: empty-depot}}
