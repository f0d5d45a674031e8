# How much the bot makes of what the rules measure, in percent. Tuning it writes this file anew.
# These weights scored 53% (51 to 56) in 2000 games against the earlier ones, on seeds that were not trained on.
bot-weights:
  advance: 328
  battles-to-come: 94
  capital-garrisons: 13
  capitals: 186
  capitals-in-reach: 197
  earnings: 13
  events: 95
  exposed-prizes: 47
  garrisons: 9
  ground: 74
  last-turn: 155
  led-stacks: 83
  nearness: 34
  open-prizes: 34
  operation-points: 95
  operations: 64
  prizes-in-reach: 83
  rallying: 219
  reserves: 49
  sieges: 25
  strength: 731
  threats: 81
  time-left: 79
  toil: 128
  units: 392
  vital-units: 105
