cards:
  one: {name: One, points: 1, count: 6}
  three: {name: Three, points: 3, count: 6}
  speech: {name: Speech, status: 1}
  gamble: {name: Gamble, points: 1, event: [when: {rolls: 4, then: [shift: war]}]}
  late: {name: Late, points: 1, status: 1, event: [when: {from-turn: 2, then: [say: Late it is]}]}
  siege: {name: Siege, points: 1, event: [require: {that: = not space("b2").empty, reason: Nobody is in the middle}, say: Siege]}
  truce: {name: Truce, event: [end-turn]}
  coup: {name: Coup, points: 1, event: [play-first]}
  stop: {name: Stop, points: 1, event: [shift: {track: war, by: -1}]}
