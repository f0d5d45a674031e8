name: Markers
layout: marker

pieces:
  objective: {name: Objective}
  trench:    {name: Trench}
