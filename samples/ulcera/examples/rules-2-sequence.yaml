common:
  setup: {san-sebastian: fr-brigade-4}

examples:
  - name: France draws to 9 cards and each ally to 5
    rule: 2.2
    hands: {spain: [dos-de-mayo, junta-central]}
    expect: {counts: {france.hand: 9, spain.hand: 5, britain.hand: 5}}

  - name: A turn is four rounds of Spain, France, Britain and France, and then the hands are filled again
    rule: 2.2
    hands: {spain: dos-de-mayo}
    steps:
      - do: [spain operations dos-de-mayo, spain done]
      - do: [france operate-without-card, france done, britain operate-without-card, britain done]
      - do: [france operate-without-card, france done]
        expect: {counts: {spain.hand: 4}}
      - do: [spain operate-without-card, spain done, france operate-without-card, france done,
             britain operate-without-card, britain done, france operate-without-card, france done]
        times: 3
    expect: {tracks: {turn: 2, card-use: 0}, asked: spain, counts: {spain.hand: 5, france.hand: 9}}
