common:
  hands: {duchy: [salt-tax, fresh-drafts, siege-train, dig-in, smugglers]}

examples:
  - name: A space is activated to move or to attack, and only its units act
    rule: 2.2
    setup:
      westgate: {piece: army, owner: duchy}
      fenwick: {piece: brigade, owner: duchy}
    steps:
      - duchy operations dig-in
      - duchy activate-for westgate movement
      - duchy done
      - {do: duchy move brigade ferry, refused: not been activated}
      - duchy move army saltpans
    expect: {variables: {control: {saltpans: duchy}}}

  - name: The salt tax needs the Salt Pans
    rule: 2.1
    steps:
      - {do: duchy event salt-tax, refused: You must hold the Salt Pans}

  - name: The defenders pay the loss number and retreat
    rule: 4.4
    setup:
      westgate: {piece: army, owner: duchy, count: 2}
      saltpans: {piece: army, owner: league}
    rolls: [2, 1]
    steps:
      - duchy operations dig-in
      - duchy activate-for westgate combat
      - duchy attack saltpans
      - duchy roll
      - duchy go-on
      - league go-on
      - league retreat eastgate
    expect:
      places: {eastgate: {piece: army, owner: league, face: reduced}}
      offered: [duchy advance army saltpans]

  - name: A brigade from the reserve takes a lost army's place
    rule: 4.3
    setup:
      westgate: {piece: army, owner: duchy}
      saltpans: {piece: army, owner: league, face: reduced}
      league-reserve: {piece: brigade, owner: league}
    rolls: [4, 1]
    steps:
      - duchy operations dig-in
      - duchy activate-for westgate combat
      - duchy attack saltpans
      - duchy roll
      - duchy go-on
      - league go-on
    expect: {places: {saltpans: {piece: brigade, owner: league}}}

  - name: The siege train destroys a besieged fort
    rule: 5.1
    setup: {eastgate: {piece: army, owner: duchy}}
    variables: {control: {eastgate: league}}
    steps: [duchy event siege-train, duchy pick eastgate]
    expect: {variables: {control: {eastgate: duchy}}}

  - name: A unit that is cut off cannot be activated
    rule: 5.2
    setup:
      vessen: {piece: army, owner: duchy}
      aldmoor: {piece: brigade, owner: duchy}
    steps:
      - duchy operations dig-in
      - {do: duchy activate-for vessen movement, refused: cannot be activated}
