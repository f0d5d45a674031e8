variables:
  earthworks: {name: Earthworks, of: space, type: 0..2}

events:
  levelled:
    on: control-changed
    when: = space.earthworks > 0
    do: [set: {variable: earthworks, of: = space, to: 0}]
