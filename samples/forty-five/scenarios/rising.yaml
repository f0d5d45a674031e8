name: The rising
description: August 1745. The Prince has landed with seven companions, and the first clans come down to meet him.
setup:
  glenfinnan: [camerons, macdonalds, charles]
  stirling:   [{piece: lascelles, face: reduced}, cope]
  edinburgh:  [gardiner]
  london:     [guards]
