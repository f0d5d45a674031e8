name: Reino Unido
owners: [britain]
pieces:
  # Generals
  wellington: &general
    name: Wellington
    initiative: 1
    tactics: 4
    command: 10
    nation: uk
    type: general
    layout: general
  moore:      {<<: *general, name: Moore, initiative: 2, tactics: 3, command: 7}
  dalrymple:  {<<: *general, name: Dalrymple, initiative: 3, tactics: 1, command: 6}
  baird:      {<<: *general, name: Baird, initiative: 2, tactics: 2, command: 4}
  hill:       {<<: *general, name: Hill, initiative: 2, tactics: 3, command: 6}
  graham:     {<<: *general, name: Graham, initiative: 2, tactics: 3, command: 5}
  hope:       {<<: *general, name: Hope, initiative: 2, tactics: 2, command: 5}
  murray:     {<<: *general, name: Murray, initiative: 3, tactics: 1, command: 4}

  # Divisions
  uk-1: &division
    name: 1.ª División (Sherbrooke)
    caption: Sherbrooke
    numeral: 1
    nation: uk
    type: division
    layout: division
    strength: 3
    faces: {full: {}, reduced: {strength: 2}}
  uk-2:  {<<: *division, name: 2.ª División (Stewart), caption: Stewart, numeral: 2}
  uk-3:  {<<: *division, name: 3.ª División (Picton), caption: Picton, numeral: 3}
  uk-4:  {<<: *division, name: 4.ª División (Cole), caption: Cole, numeral: 4}
  uk-5:  {<<: *division, name: 5.ª División (Leith), caption: Leith, numeral: 5}
  uk-6:  {<<: *division, name: 6.ª División (Clinton), caption: Clinton, numeral: 6}
  uk-7:  {<<: *division, name: 7.ª División (Dalhousie), caption: Dalhousie, numeral: 7}
  uk-8:  {<<: *division, name: 8.ª División (Craufurd), caption: Craufurd, numeral: 8}
  uk-9:  {<<: *division, name: 9.ª División (Mackenzie), caption: Mackenzie, numeral: 9}
  uk-10: {<<: *division, name: Caballería de Cotton, caption: Cotton, arm: cavalry, numeral: none}

  # Brigades and special units
  uk-brigade-1: &brigade
    name: Guarnición de Gibraltar
    caption: Gibraltar
    nation: uk
    type: brigade
    layout: brigade
    strength: 1
  uk-brigade-2:  {<<: *brigade, name: Brigada Spencer, caption: Spencer}
  uk-brigade-3:  {<<: *brigade, name: Brigada Fane, caption: Fane}
  uk-brigade-4:  {<<: *brigade, name: Brigada de la Guardia, caption: Guards}
  uk-brigade-5:  {<<: *brigade, name: Legión Alemana del Rey, caption: KGL}
  uk-brigade-6:  {<<: *brigade, name: Brigada de las Highlands, caption: Highland}
  uk-brigade-7:  {<<: *brigade, name: Infantería de Marina Real, caption: Marines}
  uk-brigade-8:  {<<: *brigade, name: Brigada Skerrett, caption: Skerrett}
  uk-brigade-9:  {<<: *brigade, name: Brigada Paget, caption: Paget, arm: cavalry}
  uk-brigade-10: {<<: *brigade, name: Brigada Le Marchant, caption: Le Marchant, arm: cavalry}

  # Pontoneers
  uk-pontoneers-1:
    name: Pontoneros
    nation: uk
    type: pontoneers
    layout: brigade
    caption: Pontón
    arm: engineers
    strength: 1

  # Depots
  uk-depot-1: &depot
    name: Depósito 1
    nation: uk
    type: depot
    faces: {stocked: {layout: depot}, empty: {layout: empty-depot}}
  uk-depot-2: {<<: *depot, name: Depósito 2}
  uk-depot-3: {<<: *depot, name: Depósito 3}
  uk-depot-4: {<<: *depot, name: Depósito 4}

  # Army markers, one for each army box
  britain-army-1-marker: &army
    name: Ejército principal
    numeral: 1
    nation: uk
    type: army
    layout: army
  britain-army-2-marker: {<<: *army, name: Cuerpo del Sur, numeral: 2}
