name: The Prince's army
owners: [jacobites]
layout: counter
pieces:
  charles:  {name: Prince Charles, type: general, initiative: 1, tactics: 2, command: 4}
  murray:   {name: Murray, type: general, initiative: 2, tactics: 3, command: 5}
  drummond: {name: Drummond, type: general, initiative: 2, tactics: 1, command: 3}

  camerons: &clan
    name: Camerons
    strength: 3
    faces: {full: {}, reduced: {strength: 2}}
  macdonalds: {<<: *clan, name: MacDonalds}
  stewarts:   {<<: *clan, name: Stewarts}
  athollmen:  {<<: *clan, name: Athollmen}
  gordons:    {<<: *clan, name: Gordons}
  ecossais:   {<<: *clan, name: Royal Écossais}

  macgregors: {name: MacGregors, strength: 1}
  picquets:   {name: Irish Picquets, strength: 1}
  townley:    {name: Townley, strength: 1}
