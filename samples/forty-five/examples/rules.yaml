common:
  extends: rising

examples:
  - name: The Jacobites start with 2 victory points and the Government with 8
    rule: 5.1
    expect:
      tracks: {vp: {jacobites: 2, government: 8}}
      counts: {jacobites.hand: 3, government.hand: 3}
      asked: jacobites

  - name: An event brings in the clans, and is played only once
    rule: 2.2
    hands: {jacobites: standard-raised}
    steps:
      - jacobites event standard-raised
    expect:
      has: {glenfinnan: [stewarts, macgregors], history: standard-raised}

  - name: The French cannot land before November
    rule: 2.2
    hands: {jacobites: french-landing}
    steps:
      - {do: jacobites event french-landing, refused: too early}

  - name: Nobody arrives at a town that the enemy holds
    rule: 2.3
    hands: {jacobites: lord-george}
    setup: {atholl: loudoun}
    steps:
      - jacobites event lord-george
    expect:
      has: {jacobites.supply: [murray, athollmen]}
      log: Murray cannot arrive at Atholl

  - name: The Prince crosses the pass and takes Perth, but cannot reach Edinburgh
    rule: 3.2
    steps:
      - jacobites operate-without-card
      - jacobites activate charles
      - {do: jacobites march edinburgh, refused: 3 are left}
      - jacobites march perth
    expect:
      places: {perth: [charles, camerons, macdonalds]}
      tracks: {vp: {jacobites: 3, government: 7}}

  - name: A charge that Cope cannot answer destroys his army
    rule: 4.4
    hands: {jacobites: highland-charge}
    setup: {perth: [camerons, macdonalds, charles]}
    deals: {jacobites: charge, government: [volley, volley]}
    rolls: 1
    steps:
      - do: [jacobites operate-without-card, jacobites activate charles, jacobites march stirling]
      - do: [jacobites event highland-charge, jacobites go-on, government go-on]
        expect: {counts: {jacobites.hand: {battle: 7}, government.hand: {battle: 2}}}
      - do: [jacobites lead charge, government give-way]
    expect:
      has: {government-losses: lascelles, government.supply: cope}
      variables: {control: {stirling: jacobites}}

  - name: Holding both capitals as a winter month ends wins the crown
    rule: 5.2
    tracks: {month: 5}
    setup: {edinburgh: camerons, london: macdonalds}
    steps:
      - do: [jacobites operate-without-card, jacobites done, government operate-without-card, government done]
        times: 2
    expect: {winners: jacobites, reason: every capital}

  - name: A rising that stays in the Highlands is lost in April
    rule: 5.3
    tracks: {month: 9}
    steps:
      - do: [jacobites operate-without-card, jacobites done, government operate-without-card, government done]
        times: 2
    expect: {winners: government, reason: only 2 of the 10}
