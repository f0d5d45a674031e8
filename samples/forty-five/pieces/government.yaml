name: The King's army
owners: [government]
layout: counter
pieces:
  cumberland: {name: Cumberland, type: general, initiative: 1, tactics: 2, command: 5}
  cope:       {name: Cope, type: general, initiative: 2, tactics: 1, command: 3}
  wade:       {name: Wade, type: general, initiative: 3, tactics: 1, command: 5}
  hawley:     {name: Hawley, type: general, initiative: 2, tactics: 1, command: 4}

  guards: &foot
    name: Guards
    strength: 3
    faces: {full: {}, reduced: {strength: 2}}
  royals:    {<<: *foot, name: Royals}
  barrell:   {<<: *foot, name: Barrell}
  lascelles: {<<: *foot, name: Lascelles}
  dutch:     {<<: *foot, name: Dutch}
  hessians:  {<<: *foot, name: Hessians}

  gardiner:  {name: Gardiner, strength: 1}
  campbells: {name: Campbells, strength: 1}
  loudoun:   {name: Loudoun, strength: 1}
