cards:
  alliance: {}
  expedition: {}
