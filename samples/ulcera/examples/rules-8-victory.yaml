# On an empty map Spain holds 20 VP spaces, Britain 3 and France 3. They are added to what the track says.
common:
  packs:                     # one play a turn, with no cards in hand
    card-driven: {order: [france], rounds: 1, hand-size: 0, free-points: 4}
  setup: {san-sebastian: fr-brigade-4}
  steps: [france operate-without-card]

examples:
  - name: A seat starts with a point for each VP space that it holds
    rule: 8.1
    setup: {burgos: fr-1}
    expect: {tracks: {vp: {france: 4, spain: 19, britain: 3}}}

  - name: The point changes hands with the space
    rule: 8.1
    setup: {palencia: fr-1}
    steps:
      - do: [france activate fr-1, france march rioseco]
        expect: {tracks: {vp: {france: 3, spain: 20}}}
      - france march valladolid
    expect: {tracks: {vp: {france: 4, spain: 19}}}

  - name: Each capital scores 2 at the end of a winter
    rule: 8.1
    tracks: {turn: 3}
    variables: {control: {madrid: france}}
    steps: [france done]
    expect: {tracks: {vp: {france: 6, spain: 19, britain: 5}}}

  - name: And in no other season
    rule: 8.1
    tracks: {turn: 2}
    steps: [france done]
    expect: {tracks: {turn: 3, vp: {france: 3, spain: 20, britain: 3}}}

  - name: France wins by holding both capitals at the end of a winter
    rule: 8.2
    tracks: {turn: 7}
    variables: &capitals {control: {madrid: france, lisboa: france}}
    steps: [france done]
    expect: {winners: france}

  - name: But not in 1808
    rule: 8.2
    tracks: {turn: 3}
    variables: *capitals
    steps: [france done]
    expect: {tracks: {turn: 4}, asked: france}

  - name: Nor in another season
    rule: 8.2
    tracks: {turn: 8}
    variables: *capitals
    steps: [france done]
    expect: {tracks: {turn: 9}, asked: france}

  - name: One capital is not enough
    rule: 8.2
    tracks: {turn: 7}
    variables: {control: {madrid: france}}
    steps: [france done]
    expect: {tracks: {turn: 8}, asked: france}

  - name: The allies win when a turn ends with no French unit in Spain or Portugal
    rule: 8.2
    setup: {madrid: soult}
    steps:
      - do: [france activate fr-brigade-4, france march bayona, france halt]
        expect: {asked: france}
      - france done
    expect: {winners: spain, reason: driven out}

  - name: A French unit in Gibraltar is in neither
    rule: 8.2
    setup: {san-sebastian: [], gibraltar: [fr-depot-1, fr-1]}
    steps: [france done]
    expect: {winners: spain}

  - name: France wins at the last turn with half of all the points
    rule: 8.3
    tracks: {turn: 24, vp: {france: 20}}
    steps: [france done]
    expect: {winners: france, tracks: {vp: {france: 23, spain: 20, britain: 3}}}

  - name: With less, the ally with more points wins
    rule: 8.3
    tracks: {turn: 24, vp: {france: 37, britain: 18}}
    steps: [france done]
    expect: {winners: britain, tracks: {vp: {france: 40, spain: 20, britain: 21}}}

  - name: Allies with the same points share the win
    rule: 8.3
    tracks: {turn: 24, vp: {britain: 17}}
    steps: [france done]
    expect: {winners: [spain, britain]}

  - name: A scenario may set a lower target
    rule: 8.3
    packs: {victory: {share: 42}}
    tracks: {turn: 24, vp: {france: 14}}
    steps: [france done]
    expect: {winners: france, tracks: {vp: {france: 17, spain: 20, britain: 3}}}

  - name: Britain's head start counts against Spain
    rule: 8.3
    packs: {victory: {head-start: {britain: 3}}}
    tracks: {turn: 24, vp: {britain: 15}}
    steps: [france done]
    expect: {winners: britain, tracks: {vp: {spain: 20, britain: 18}}}

  - name: But not against France
    rule: 8.3
    packs: {victory: {head-start: {britain: 3}}}
    tracks: {turn: 24, vp: {france: 20}}
    steps: [france done]
    expect: {winners: france}

  - name: An early allied win also goes to the ally with more points
    rule: 8.3
    tracks: {vp: {france: 60, britain: 18}}
    setup: {san-sebastian: []}
    steps: [france done]
    expect: {winners: britain}
