events:
  feast:
    name: Hold a feast
    on: phase-options
    optional: true
    when: = phase == "purchase"
    do: [pay: 5, score: 1]
  feast-in-reach:                        # keeps the phase open for a seat whose pool is empty
    on: phase-busy
    gives: = phase == "purchase" and seat.funds >= 5
