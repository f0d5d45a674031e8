tables:
  storm: {name: Storm, rows: {1-3: 0, 4-6: 1}}
variables:
  rain-fallen: {name: Rain, type: 0..9}
events:
  downpour:
    name: Downpour
    on: turn-ended
    when: = rain_fallen < 9
    do: [roll-on: {table: storm, then: [add: {variable: rain-fallen, by: = result.number}]}]
