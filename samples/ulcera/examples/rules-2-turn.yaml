common:
  packs:                     # unless an example says otherwise: one play a turn, and only the cards that it gives
    card-driven: {order: [france], rounds: 1, hand-size: 0}
  setup: {san-sebastian: fr-brigade-4}

examples:
  - name: A year has four turns, and winter ends it
    rule: 2.1
    steps:
      - &turn {do: [france operate-without-card, france done]}
      - {<<: *turn, times: 2}
    expect: {tracks: {turn: 4}, log: [Summer 1808, Autumn 1808, Winter 1808, Spring 1809, through the winter]}

  - name: The campaign starts in summer 1808
    rule: 2.1
    extends: campaign
    expect: {log: Summer 1808, has: {madrid: murat, lisboa: junot}}

  - name: It ends with spring 1814, its 24th turn
    rule: 2.1
    tracks: {turn: 23}
    steps: [{<<: *turn, times: 2}]
    expect: {log: Spring 1814, tracks: {turn: 24}, reason: victory points}

  - name: The Initial War starts as the campaign does
    rule: 2.1
    extends: initial-war
    expect: {log: Summer 1808, has: {madrid: murat}}

  - name: It ends with winter 1809
    rule: 2.1
    extends: initial-war
    packs: &harmless {supply: {wastes-on: 7}}
    tracks: {turn: 6}
    variables: {control: {lisboa: britain}}
    setup: {lisboa: []}
    steps: [{<<: *turn, times: 2}]
    expect: {log: Winter 1809, tracks: {turn: 7}, reason: victory points}

  - name: The Total War starts in spring 1810
    rule: 2.1
    extends: total-war
    expect: {log: Spring 1810}

  - name: It ends with spring 1812
    rule: 2.1
    extends: total-war
    packs: *harmless
    tracks: {turn: 15}
    steps: [{<<: *turn, times: 2}]
    expect: {log: Spring 1812, tracks: {turn: 16}, reason: victory points}

  - name: The Final War starts in spring 1812
    rule: 2.1
    extends: final-war
    expect: {log: Spring 1812}

  - name: The discards are shuffled when a deck runs out
    rule: 2.2
    packs: {card-driven: {hand-size: {france: 18, spain: 0, britain: 0}}}
    setup: {france.discards: [minas-de-lacoste, paso-del-guadarrama]}
    expect: {counts: {france.hand: 18, france.discards: 0}}

  - name: Attrition comes before replacements, those before the War Status, and a winter's scoring last
    rule: 2.2
    tracks: {turn: 3, war-status: {france: 4}}
    hands: {france: minas-de-lacoste}
    setup: {leon: fr-brigade-1}
    rolls: [6]
    steps:
      - do: france replacements minas-de-lacoste
        expect: {offered: france rebuild fr-brigade-1, not-log: [new cards, through the winter]}
      - france done
    expect: {log: [new cards, through the winter]}

  - name: A card has five uses
    rule: 2.3
    hands: {france: cuerpo-de-victor}
    expect:
      offered:
        - france operations cuerpo-de-victor
        - france replacements cuerpo-de-victor
        - france redeployment cuerpo-de-victor
        - france guerrilla cuerpo-de-victor
        - france event cuerpo-de-victor

  - name: Played for its points, even a card with an asterisk is discarded, and it counts on the card-use track
    rule: 2.3
    hands: {france: cuerpo-de-victor}
    steps: [france operations cuerpo-de-victor]
    expect: {prompt: 3 left, places: {france.discards: cuerpo-de-victor, bayona: []}, tracks: {card-use: {france: 1}}}

  - name: Played as its event, a card with an asterisk leaves the game
    rule: 2.3
    hands: {france: cuerpo-de-victor}
    steps: [france event cuerpo-de-victor]
    expect: {places: {france.discards: [], events: cuerpo-de-victor}, has: {bayona: victor}}

  - name: One without is discarded
    rule: 2.3
    hands: {france: paso-del-guadarrama}
    steps: [france event paso-del-guadarrama]
    expect: {places: {france.discards: paso-del-guadarrama, events: []}}

  - name: An event waits for its date, and the card's other uses do not
    rule: 2.3
    hands: {france: victoria-de-wagram}
    steps:
      - {do: france event victoria-de-wagram, refused: §2.3}
      - france operations victoria-de-wagram

  - name: A seat may take one operation point without a card
    rule: 2.3
    hands: {france: cuerpo-de-victor}
    steps: [france operate-without-card]
    expect: {prompt: 1 left, places: {france.hand: cuerpo-de-victor}}

  - name: An event raises its seat's War Status, and the combined status is the sum
    rule: 2.4
    tracks: {war-status: {spain: 1, britain: 3}}
    hands: {france: estatuto-de-bayona}
    steps: [france event estatuto-de-bayona]
    expect: {tracks: {war-status: {france: 2, spain: 1, britain: 3}, combined-status: 6}}

  - name: At status 4 a seat shuffles in its Total War cards, and at 3 it does not
    rule: 2.4
    tracks: {war-status: {spain: 4, britain: 3}}
    steps: [*turn]
    expect: {counts: {spain.deck: 24, britain.deck: 12, france.deck: 18}}

  - name: All have them by 1810
    rule: 2.4
    tracks: {turn: 6}
    steps:
      - {<<: *turn, expect: {counts: {france.deck: 18}}}
      - *turn
    expect: {log: Spring 1810, counts: {france.deck: 36, spain.deck: 24, britain.deck: 24}}

  - name: The Final War cards come at a combined status of 24
    rule: 2.4
    tracks: {war-status: 8}
    steps: [*turn]
    expect: {counts: {france.deck: 54, spain.deck: 36, britain.deck: 36}}

  - name: At 23 they wait for 1812
    rule: 2.4
    tracks: {turn: 14, war-status: {france: 7, spain: 8, britain: 8}}
    steps:
      - {<<: *turn, expect: {counts: {france.deck: 36}}}
      - *turn
    expect: {log: Spring 1812, counts: {france.deck: 54, spain.deck: 36, britain.deck: 36}}

  - name: A step of the War in Europe takes two French divisions off the map for four turns
    rule: 2.5
    packs: &britain {card-driven: {order: [britain]}}
    tracks: {turn: 4}
    hands: {britain: quinta-coalicion}
    setup: {bayona: [fr-1, fr-2, fr-3]}
    steps:
      - do: britain event quinta-coalicion
        expect: {not-offered: france send-to-europe fr-brigade-4}
      - do: [france send-to-europe fr-1, france send-to-europe fr-3]
      - do: [britain operate-without-card, britain done]
        times: 2
        expect: {tracks: {turn: 7, war-in-europe: 1}, places: {bayona: fr-2, france-reserve: []}}
      - do: [britain operate-without-card, britain done]
    expect: {places: {france-reserve: [fr-1, fr-3]}}

  - name: At 6 the game is scored when the turn ends
    rule: 2.5
    packs: {card-driven: {order: [britain, france]}}
    tracks: {turn: 4, war-in-europe: 5}
    hands: {britain: quinta-coalicion}
    steps: [britain event quinta-coalicion, *turn]
    expect: {tracks: {turn: 4, war-in-europe: 6}, winners: spain}

  - name: The War of 1812 stops at 3
    rule: 2.5
    tracks: {turn: 17, war-of-1812: 2}
    hands: {france: guerra-de-madison}
    steps: [france event guerra-de-madison]
    expect: {tracks: {war-of-1812: 3}}

  - name: Each of its steps takes one of Britain's replacement points
    rule: 2.5
    packs: *britain
    tracks: {war-of-1812: 2}
    hands: {britain: transportes-de-la-armada}      # worth three
    setup: {britain-destroyed: [uk-1, pt-1, uk-2, pt-2]}
    steps: [britain replacements transportes-de-la-armada, britain rebuild pt-1]
    expect: {tracks: {turn: 2}, counts: {britain-reserve: 1}}
