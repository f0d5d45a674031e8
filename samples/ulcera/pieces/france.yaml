name: Francia
owners: [france]
pieces:
  # Generals
  napoleon: &general
    name: Napoleón
    initiative: 1
    tactics: 4
    command: 12
    nation: france
    type: general
    layout: general
  murat:     {<<: *general, name: Murat, initiative: 2, tactics: 2, command: 6}
  joseph:    {<<: *general, name: José I, initiative: 3, tactics: 1, command: 8}
  bessieres: {<<: *general, name: Bessières, initiative: 2, tactics: 2, command: 5}
  dupont:    {<<: *general, name: Dupont, initiative: 3, tactics: 2, command: 5}
  moncey:    {<<: *general, name: Moncey, initiative: 3, tactics: 2, command: 5}
  junot:     {<<: *general, name: Junot, initiative: 2, tactics: 2, command: 5}
  duhesme:   {<<: *general, name: Duhesme, initiative: 2, tactics: 1, command: 4}
  verdier:   {<<: *general, name: Verdier, initiative: 2, tactics: 2, command: 4}
  soult:     {<<: *general, name: Soult, initiative: 2, tactics: 3, command: 8}
  ney:       {<<: *general, name: Ney, initiative: 1, tactics: 3, command: 5}
  victor:    {<<: *general, name: Victor, initiative: 2, tactics: 2, command: 6}
  lannes:    {<<: *general, name: Lannes, initiative: 1, tactics: 3, command: 6}
  mortier:   {<<: *general, name: Mortier, initiative: 2, tactics: 2, command: 5}
  saint-cyr: {<<: *general, name: Saint-Cyr, initiative: 2, tactics: 3, command: 5}
  suchet:    {<<: *general, name: Suchet, initiative: 1, tactics: 3, command: 7}
  massena:   {<<: *general, name: Masséna, initiative: 2, tactics: 3, command: 10}
  marmont:   {<<: *general, name: Marmont, initiative: 2, tactics: 3, command: 8}
  macdonald: {<<: *general, name: Macdonald, initiative: 3, tactics: 2, command: 5}
  jourdan:   {<<: *general, name: Jourdan, initiative: 3, tactics: 2, command: 8}
  clauzel:   {<<: *general, name: Clauzel, initiative: 2, tactics: 3, command: 6}
  reille:    {<<: *general, name: Reille, initiative: 2, tactics: 2, command: 5}

  # Divisions
  fr-1: &division
    name: 1.ª División (Merle)
    caption: Merle
    numeral: 1
    nation: france
    type: division
    layout: division
    strength: 3
    faces: {full: {}, reduced: {strength: 2}}
  fr-2:  {<<: *division, name: 2.ª División (Mouton), caption: Mouton, numeral: 2}
  fr-3:  {<<: *division, name: 3.ª División (Barbou), caption: Barbou, numeral: 3}
  fr-4:  {<<: *division, name: 4.ª División (Vedel), caption: Vedel, numeral: 4}
  fr-5:  {<<: *division, name: 5.ª División (Gobert), caption: Gobert, numeral: 5}
  fr-6:  {<<: *division, name: 6.ª División (Musnier), caption: Musnier, numeral: 6}
  fr-7:  {<<: *division, name: 7.ª División (Morlot), caption: Morlot, numeral: 7}
  fr-8:  {<<: *division, name: 8.ª División (Chabran), caption: Chabran, numeral: 8}
  fr-9:  {<<: *division, name: 9.ª División (Delaborde), caption: Delaborde, numeral: 9}
  fr-10: {<<: *division, name: 10.ª División (Loison), caption: Loison, numeral: 10}
  fr-11: {<<: *division, name: 11.ª División (Travot), caption: Travot, numeral: 11}
  fr-12: {<<: *division, name: 12.ª División (Grandjean), caption: Grandjean, numeral: 12}
  fr-13: {<<: *division, name: 13.ª División (Ruffin), caption: Ruffin, numeral: 13}
  fr-14: {<<: *division, name: 14.ª División (Lapisse), caption: Lapisse, numeral: 14}
  fr-15: {<<: *division, name: 15.ª División (Villatte), caption: Villatte, numeral: 15}
  fr-16: {<<: *division, name: 16.ª División (Marchand), caption: Marchand, numeral: 16}
  fr-17: {<<: *division, name: 17.ª División (Mermet), caption: Mermet, numeral: 17}
  fr-18: {<<: *division, name: 18.ª División (Heudelet), caption: Heudelet, numeral: 18}
  fr-19: {<<: *division, name: 19.ª División (Girard), caption: Girard, numeral: 19}
  fr-20: {<<: *division, name: 20.ª División (Gazan), caption: Gazan, numeral: 20}
  fr-21: {<<: *division, name: 21.ª División (Sebastiani), caption: Sebastiani, numeral: 21}
  fr-22: {<<: *division, name: 22.ª División (Dessolles), caption: Dessolles, numeral: 22}
  fr-23: {<<: *division, name: 23.ª División (Bonet), caption: Bonet, numeral: 23}
  fr-24: {<<: *division, name: 24.ª División (Souham), caption: Souham, numeral: 24}
  fr-25: {<<: *division, name: 25.ª División (Harispe), caption: Harispe, numeral: 25}
  fr-26: {<<: *division, name: 26.ª División (Habert), caption: Habert, numeral: 26}
  fr-27: {<<: *division, name: 27.ª División (Foy), caption: Foy, numeral: 27}
  fr-28: {<<: *division, name: 28.ª División (Maucune), caption: Maucune, numeral: 28}
  fr-29: {<<: *division, name: Caballería de Fresia, caption: Fresia, arm: cavalry, numeral: none}
  fr-30: {<<: *division, name: Caballería de Lasalle, caption: Lasalle, arm: cavalry, numeral: none}
  fr-31: {<<: *division, name: Caballería de Milhaud, caption: Milhaud, arm: cavalry, numeral: none}
  fr-32: {<<: *division, name: Caballería de Montbrun, caption: Montbrun, arm: cavalry, numeral: none}

  # Brigades and special units
  fr-brigade-1: &brigade
    name: Guardia Imperial
    caption: Guardia
    nation: france
    type: brigade
    layout: brigade
    strength: 1
  fr-brigade-2:  {<<: *brigade, name: Marinos de la Guardia, caption: Marinos}
  fr-brigade-3:  {<<: *brigade, name: Brigada suiza, caption: Suizos}
  fr-brigade-4:  {<<: *brigade, name: Brigada Thouvenot, caption: Thouvenot}
  fr-brigade-5:  {<<: *brigade, name: Brigada Agoult, caption: Agoult}
  fr-brigade-6:  {<<: *brigade, name: Brigada Piat, caption: Piat}
  fr-brigade-7:  {<<: *brigade, name: Brigada Avril, caption: Avril}
  fr-brigade-8:  {<<: *brigade, name: Brigada Dubreton, caption: Dubreton}
  fr-brigade-9:  {<<: *brigade, name: Brigada Philippon, caption: Philippon}
  fr-brigade-10: {<<: *brigade, name: Brigada Barrié, caption: Barrié}
  fr-brigade-11: {<<: *brigade, name: Brigada Rey, caption: Rey}
  fr-brigade-12: {<<: *brigade, name: Gendarmería de España, caption: Gendarmes, arm: cavalry}
  fr-brigade-13: {<<: *brigade, name: Brigada Colbert, caption: Colbert, arm: cavalry}
  fr-brigade-14: {<<: *brigade, name: Brigada Franceschi, caption: Franceschi, arm: cavalry}

  # Pontoneers
  fr-pontoneers-1: &pontoneers
    name: 1.º de Pontoneros
    nation: france
    type: pontoneers
    layout: brigade
    caption: Pontón
    arm: engineers
    strength: 1
  fr-pontoneers-2: {<<: *pontoneers, name: 2.º de Pontoneros}

  # Depots
  fr-depot-1: &depot
    name: Depósito 1
    nation: france
    type: depot
    faces: {stocked: {layout: depot}, empty: {layout: empty-depot}}
  fr-depot-2: {<<: *depot, name: Depósito 2}
  fr-depot-3: {<<: *depot, name: Depósito 3}
  fr-depot-4: {<<: *depot, name: Depósito 4}
  fr-depot-5: {<<: *depot, name: Depósito 5}

  # Army markers, one for each army box
  france-army-1-marker: &army
    name: Ejército del Norte
    numeral: 1
    nation: france
    type: army
    layout: army
  france-army-2-marker: {<<: *army, name: Ejército del Centro, numeral: 2}
  france-army-3-marker: {<<: *army, name: Ejército del Mediodía, numeral: 3}
  france-army-4-marker: {<<: *army, name: Ejército de Portugal, numeral: 4}
