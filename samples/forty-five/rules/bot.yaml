# How much the bot makes of what the rules measure, in percent. Tuning it writes this file anew.
# These weights scored 59% (56 to 61) in 2000 games against the earlier ones, on seeds that were not trained on.
bot-weights:
  capital-garrisons: 8
  capitals: 272
  capitals-in-reach: 136
  earnings: 16
  garrisons: 13
  ground: 91
  led-stacks: 84
  nearness: 23
  open-prizes: 28
  operation-points: 122
  operations: 57
  reserves: 61
  sieges: 49
  strength: 666
  threats: 75
  units: 547
