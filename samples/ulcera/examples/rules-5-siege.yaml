common:
  packs:                     # France has four points to spend, and then Spain
    card-driven: {order: [france, spain], rounds: 1, hand-size: 0, free-points: 4}
  variables:                 # Astorga is a fortress with no modifier, and Burgos one with 1
    control: {astorga: spain, burgos: spain, cadiz: spain, barcelona: france}
  steps: [france operate-without-card]

examples:
  - name: A force that enters an enemy fortress stops, and even an empty one resists
    rule: 5.1
    setup: {leon: fr-1}
    steps: [france activate fr-1, france march astorga]
    expect: {prompt: Activate, variables: {control: {astorga: spain}}}

  - name: No march goes through an enemy fortress
    rule: 5.1
    setup: {leon: fr-1}
    steps: [france activate fr-1]
    expect: {not-offered: france march villafranca}

  - name: A fortress shelters three units, and the rest must fight
    rule: 5.1
    setup: {leon: [fr-depot-1, fr-1], astorga: [es-1, es-2, es-brigade-1, es-brigade-2]}
    steps:
      - do: [france activate fr-1, france march astorga, spain shelter es-1, spain shelter es-2, spain shelter es-brigade-1]
      - do: [france go-on, spain go-on]
    expect: {log: Battle at Astorga, counts: {spain.hand: 1}, variables: {inside: {es-brigade-2: false}}}

  - name: A general and a depot shelter with the last unit
    rule: 5.1
    setup: {leon: fr-1, astorga: [es-depot-1, es-1, cuesta]}
    steps: [france activate fr-1, france march astorga, spain stand, spain shelter es-1]
    expect: {variables: {inside: {es-1: true, cuesta: true, es-depot-1: true}}, counts: {astorga: 4}}

  - name: A force weaker than 3 only stands outside
    rule: 5.1
    setup: {astorga: {piece: fr-1, face: reduced}}
    steps:
      - france activate fr-1
      - {do: france besiege astorga, refused: §5.1}

  - name: Three brigades are enough
    rule: 5.1
    setup: {astorga: [fr-brigade-1, fr-brigade-2, fr-brigade-3]}
    steps: [france activate fr-brigade-1]
    expect: {offered: france besiege astorga}

  - name: Allies add up their strength
    rule: 5.1
    setup: {barcelona: [{piece: uk-1, face: reduced}, es-brigade-1]}
    steps: [france done, spain operate-without-card, spain activate es-brigade-1]
    expect: {offered: spain besiege barcelona}

  - name: An event may take a fortress without a roll
    rule: 5.1
    packs: {card-driven: {order: [france], rounds: 2}}
    tracks: {turn: 4}
    hands: {france: capitulacion-de-zaragoza}
    setup: {zaragoza: [fr-depot-1, fr-1]}
    variables: {control: {zaragoza: spain}}
    rolls: []
    steps: [france done, france event capitulacion-de-zaragoza, france besiege zaragoza]
    expect: {variables: {control: {zaragoza: france}}}

  - name: A 6 takes the fortress and destroys the garrison
    rule: 5.2
    setup: {astorga: [es-brigade-1, cuesta, fr-1]}
    variables: {inside: {es-brigade-1: true, cuesta: true}}
    rolls: [6]
    steps: &besiege [france activate fr-1, france besiege astorga]
    expect:
      places: {astorga: fr-1, spain-destroyed: es-brigade-1, spain-reserve: cuesta}
      variables: {control: {astorga: france}}

  - name: A 3 adds a marker, and the besieger rolls only once
    rule: 5.2
    setup: {astorga: fr-1}
    rolls: [3]
    steps: *besiege
    expect: {variables: {siege-markers: {astorga: 1}}, not-offered: [france besiege, france activate fr-1]}

  - name: Splitting the besiegers gains no second roll from the same card
    rule: 5.2
    setup: {astorga: [fr-1, fr-2]}
    steps:
      - do: [france activate fr-1, france besiege astorga, france activate fr-2]
      - {do: france besiege astorga, refused: §5.2}
    rolls: [2]

  - name: A 2 does nothing
    rule: 5.2
    setup: {astorga: fr-1}
    rolls: [2]
    steps: *besiege
    expect: {variables: {siege-markers: {astorga: 0}}, places: {astorga: fr-1}}

  - name: Each marker adds 1
    rule: 5.2
    setup: {astorga: fr-1}
    variables: {siege-markers: {astorga: 2}}
    rolls: [4]
    steps: *besiege
    expect: {variables: {control: {astorga: france}, siege-markers: {astorga: 0}}}

  - name: A depot adds 1
    rule: 5.2
    setup: {astorga: [fr-depot-1, fr-1]}
    rolls: [5]
    steps: *besiege
    expect: {variables: {control: {astorga: france}}}

  - name: The fortress's modifier is taken off
    rule: 5.2
    setup: {burgos: fr-1}
    rolls: [3]
    steps: [france activate fr-1, france besiege burgos]
    expect: {variables: {siege-markers: {burgos: 0}}}

  - name: A division inside takes off 1
    rule: 5.2
    setup: {astorga: [{piece: es-1, face: reduced}, fr-1]}
    variables: {inside: {es-1: true}}
    rolls: [6]
    steps: *besiege
    expect: {variables: {control: {astorga: spain}, siege-markers: {astorga: 1}}}

  - name: A natural 6 adds a marker whatever the total
    rule: 5.2
    setup: {gibraltar: [uk-1, fr-1]}
    variables: {control: {gibraltar: britain}, inside: {uk-1: true}}
    rolls: [6]
    steps: [france activate fr-1, france besiege gibraltar]
    expect: {log: makes 2, variables: {siege-markers: {gibraltar: 1}}}

  - name: There are never more than three markers
    rule: 5.2
    setup: {astorga: fr-1}
    variables: {siege-markers: {astorga: 3}}
    rolls: [2]
    steps: *besiege
    expect: {variables: {control: {astorga: spain}, siege-markers: {astorga: 3}}}

  - name: A natural 1 costs a step, which here ends the siege
    rule: 5.2
    setup: {astorga: fr-1}
    variables: {siege-markers: {astorga: 1}}
    rolls: [1]
    steps: *besiege
    expect: {places: {astorga: {piece: fr-1, face: reduced}}, variables: {siege-markers: {astorga: 0}}}

  - name: The markers go when the besieger leaves
    rule: 5.2
    setup: {astorga: [es-1, fr-1]}
    variables: {siege-markers: {astorga: 2}, inside: {es-1: true}}
    steps: [france activate fr-1, france march leon]
    expect: {variables: {siege-markers: {astorga: 0}, inside: {es-1: false}}}

  - name: A besieged garrison is unsupplied
    rule: 5.3
    setup: {astorga: [es-1, fr-depot-1, fr-1], leon: es-depot-1}
    variables: {inside: {es-1: true}}
    rolls: [3]
    steps: &wait [france done, spain operate-without-card, spain done]
    expect: {has: {astorga: {piece: es-1, face: reduced}}}

  - name: A stocked depot inside feeds it
    rule: 5.3
    setup: {astorga: [es-depot-1, es-1, fr-depot-1, fr-1]}
    variables: {inside: {es-1: true, es-depot-1: true}}
    rolls: []
    steps: *wait
    expect: {has: {astorga: [{piece: es-1, face: full}, {piece: es-depot-1, face: empty}]}}

  - name: A port feeds an allied garrison
    rule: 5.3
    setup: {cadiz: [es-1, fr-depot-1, fr-1]}
    variables: {inside: {es-1: true}}
    rolls: []
    steps: *wait
    expect: {has: {cadiz: {piece: es-1, face: full}}}

  - name: A port does not feed a French one
    rule: 5.3
    setup: {barcelona: [fr-1, es-1]}
    variables: {inside: {fr-1: true}}
    rolls: [3]
    steps: *wait
    expect: {has: {barcelona: {piece: fr-1, face: reduced}}}

  - name: A garrison cannot march out, but may attack, and lifts the siege if it wins
    rule: 5.3
    setup: {cadiz: [es-1, fr-depot-1, fr-1]}
    variables: {inside: {es-1: true}, siege-markers: {cadiz: 2}}
    deals: {spain: echelon, france: {piece: skirmish, count: 3}}
    rolls: [1]
    steps:
      - do: [france done, spain operate-without-card, spain activate es-1]
      - {do: spain march lebrija, refused: §5.3}
      - do: [spain sally cadiz, spain go-on, france go-on, spain lead echelon, france give-way, france retreat lebrija]
    expect: {places: {cadiz: es-1}, variables: {siege-markers: {cadiz: 0}}}

  - name: If it loses it goes back inside
    rule: 5.3
    setup: {astorga: [es-1, fr-1]}
    variables: {inside: {es-1: true}, siege-markers: {astorga: 2}}
    rolls: [1]                               # unsupplied, it draws no cards
    steps: [france done, spain operate-without-card, spain activate es-1, spain sally astorga, spain go-on, france go-on]
    expect:
      has: {astorga: [fr-1, {piece: es-1, face: reduced}]}
      variables: {inside: {es-1: true}, siege-markers: {astorga: 2}}

  - name: A garrison may join the force that relieves it
    rule: 5.3
    setup: {astorga: [es-1, fr-1], leon: es-2}
    variables: {inside: {es-1: true}}
    steps:
      - do: [france done, spain operate-without-card, spain activate es-2, spain march astorga]
      - do: [spain join, spain go-on, france go-on]
    expect: {counts: {spain.hand: 3}}

  - name: Or it may stay inside
    rule: 5.3
    setup: {astorga: [es-1, fr-1], leon: es-2}
    variables: {inside: {es-1: true}}
    steps:
      - do: [france done, spain operate-without-card, spain activate es-2, spain march astorga]
      - do: [spain stay-inside, spain go-on, france go-on]
    expect: {counts: {spain.hand: 2}}
