name: España
owners: [spain]
pieces:
  # Generals
  castanos: &general
    name: Castaños
    initiative: 2
    tactics: 2
    command: 7
    nation: spain
    type: general
    layout: general
  blake:        {<<: *general, name: Blake, initiative: 2, tactics: 1, command: 7}
  cuesta:       {<<: *general, name: Cuesta, initiative: 3, tactics: 1, command: 7}
  palafox:      {<<: *general, name: Palafox, initiative: 3, tactics: 2, command: 5}
  reding:       {<<: *general, name: Reding, initiative: 2, tactics: 2, command: 4}
  la-romana:    {<<: *general, name: La Romana, initiative: 2, tactics: 2, command: 6}
  alvarez:      {<<: *general, name: Álvarez de Castro, initiative: 3, tactics: 3, command: 2}
  areizaga:     {<<: *general, name: Areizaga, initiative: 3, tactics: 1, command: 9}
  del-parque:   {<<: *general, name: Del Parque, initiative: 3, tactics: 2, command: 6}
  alburquerque: {<<: *general, name: Alburquerque, initiative: 1, tactics: 2, command: 4}
  odonnell:     {<<: *general, name: O'Donnell, initiative: 2, tactics: 2, command: 5}
  ballesteros:  {<<: *general, name: Ballesteros, initiative: 1, tactics: 2, command: 4}
  lacy:         {<<: *general, name: Lacy, initiative: 2, tactics: 2, command: 4}
  freire:       {<<: *general, name: Freire, initiative: 2, tactics: 2, command: 6}

  # Divisions
  es-1: &division
    name: 1.ª División (Cagigal)
    caption: Cagigal
    numeral: 1
    nation: spain
    type: division
    layout: division
    strength: 3
    faces: {full: {}, reduced: {strength: 2}}
  es-2:  {<<: *division, name: 2.ª División (Martinengo), caption: Martinengo, numeral: 2}
  es-3:  {<<: *division, name: 3.ª División (Riquelme), caption: Riquelme, numeral: 3}
  es-4:  {<<: *division, name: 4.ª División (Portago), caption: Portago, numeral: 4}
  es-5:  {<<: *division, name: 5.ª División (Acevedo), caption: Acevedo, numeral: 5}
  es-6:  {<<: *division, name: 6.ª División (Zayas), caption: Zayas, numeral: 6}
  es-7:  {<<: *division, name: 7.ª División (Coupigny), caption: Coupigny, numeral: 7}
  es-8:  {<<: *division, name: 8.ª División (Jones), caption: Jones, numeral: 8}
  es-9:  {<<: *division, name: 9.ª División (Lapeña), caption: Lapeña, numeral: 9}
  es-10: {<<: *division, name: 10.ª División (Venegas), caption: Venegas, numeral: 10}
  es-11: {<<: *division, name: 11.ª División (Lazán), caption: Lazán, numeral: 11}
  es-12: {<<: *division, name: 12.ª División (Llamas), caption: Llamas, numeral: 12}
  es-13: {<<: *division, name: 13.ª División (Saint-Marcq), caption: Saint-Marcq, numeral: 13}
  es-14: {<<: *division, name: 14.ª División (Galluzo), caption: Galluzo, numeral: 14}
  es-15: {<<: *division, name: 15.ª División (O'Neille), caption: O'Neille, numeral: 15}
  es-16: {<<: *division, name: 16.ª División (San Román), caption: San Román, numeral: 16}
  es-17: {<<: *division, name: 17.ª División (Lardizábal), caption: Lardizábal, numeral: 17}
  es-18: {<<: *division, name: 18.ª División (Losada), caption: Losada, numeral: 18}
  es-19: {<<: *division, name: 19.ª División (Sarsfield), caption: Sarsfield, numeral: 19}
  es-20: {<<: *division, name: 20.ª División (Morillo), caption: Morillo, numeral: 20}
  es-21: {<<: *division, name: 21.ª División (Carlos de España), caption: C. de España, numeral: 21}
  es-22: {<<: *division, name: 22.ª División (Longa), caption: Longa, numeral: 22}
  es-23: {<<: *division, name: 23.ª División (Whittingham), caption: Whittingham, numeral: 23}
  es-24: {<<: *division, name: 24.ª División (Roche), caption: Roche, numeral: 24}
  es-25: {<<: *division, name: Caballería de Henestrosa, caption: Henestrosa, arm: cavalry, numeral: none}
  es-26: {<<: *division, name: Caballería de Penne, caption: Penne, arm: cavalry, numeral: none}

  # Brigades and special units
  es-brigade-1: &brigade
    name: Guardias Walonas
    caption: Walonas
    nation: spain
    type: brigade
    layout: brigade
    strength: 1
  es-brigade-2:  {<<: *brigade, name: Guardias Españolas, caption: Guardias}
  es-brigade-3:  {<<: *brigade, name: Voluntarios de Aragón, caption: Aragón}
  es-brigade-4:  {<<: *brigade, name: Regimiento de Ultonia, caption: Ultonia}
  es-brigade-5:  {<<: *brigade, name: Suizos de Wimpffen, caption: Wimpffen}
  es-brigade-6:  {<<: *brigade, name: Infantería de Marina, caption: Marina}
  es-brigade-7:  {<<: *brigade, name: Batallón Literario, caption: Literario}
  es-brigade-8:  {<<: *brigade, name: Milicias de Ciudad Rodrigo, caption: Milicias}
  es-brigade-9:  {<<: *brigade, name: Cazadores de Valencia, caption: Valencia}
  es-brigade-10: {<<: *brigade, name: Regimiento de Irlanda, caption: Irlanda}
  es-brigade-11: {<<: *brigade, name: Regimiento de la Princesa, caption: Princesa}
  es-brigade-12: {<<: *brigade, name: Tiradores de Doyle, caption: Doyle}
  es-brigade-13: {<<: *brigade, name: Garrochistas, caption: Garrocha, arm: cavalry}
  es-brigade-14: {<<: *brigade, name: Carabineros Reales, caption: Reales, arm: cavalry}

  # Irregular bands
  es-guerrilla-1: &band
    name: Somatenes
    caption: Somatenes
    nation: spain
    type: brigade
    arm: irregular
    layout: brigade
    strength: 1
  es-guerrilla-2:  {<<: *band, name: El Empecinado, caption: Empecinado}
  es-guerrilla-3:  {<<: *band, name: Espoz y Mina, caption: Mina}
  es-guerrilla-4:  {<<: *band, name: El Cura Merino, caption: Merino}
  es-guerrilla-5:  {<<: *band, name: El Charro, caption: Charro}
  es-guerrilla-6:  {<<: *band, name: Porlier, caption: Porlier}
  es-guerrilla-7:  {<<: *band, name: El Médico, caption: Médico}
  es-guerrilla-8:  {<<: *band, name: Alarmas gallegas, caption: Alarmas}
  es-guerrilla-9:  {<<: *band, name: Serranos de Ronda, caption: Serranos}
  es-guerrilla-10: {<<: *band, name: El Fraile, caption: Fraile}
  es-guerrilla-11: {<<: *band, name: Chaleco, caption: Chaleco}
  es-guerrilla-12: {<<: *band, name: Alcalde de Otívar, caption: Otívar}

  # Pontoneers
  es-pontoneers-1:
    name: Pontoneros
    nation: spain
    type: pontoneers
    layout: brigade
    caption: Pontón
    arm: engineers
    strength: 1

  # Depots
  es-depot-1: &depot
    name: Depósito 1
    nation: spain
    type: depot
    faces: {stocked: {layout: depot}, empty: {layout: empty-depot}}
  es-depot-2: {<<: *depot, name: Depósito 2}
  es-depot-3: {<<: *depot, name: Depósito 3}

  # Army markers, one for each army box
  spain-army-1-marker: &army
    name: Ejército de la Izquierda
    numeral: 1
    nation: spain
    type: army
    layout: army
  spain-army-2-marker: {<<: *army, name: Ejército del Centro, numeral: 2}
  spain-army-3-marker: {<<: *army, name: Ejército de la Derecha, numeral: 3}
