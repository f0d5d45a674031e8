name: The land
size: [800, 620]

terrain:                     # the first is the default
  plain:  {name: Plain, color: "#efe6c8"}
  forest: {name: Forest, color: "#9bbb7f"}

connection-kinds:            # likewise
  road: {name: Road, color: "#4a4238"}
  pass: {name: Pass, color: "#9a6a3a", dashed: true}

spaces:
  northgate: {name: Northgate, at: [400, 70], capital: north, fortress: {}}
  elmwood:   {name: Elmwood, at: [170, 180], terrain: forest}
  millford:  {name: Millford, at: [620, 180]}
  crossway:  {name: Crossway, at: [400, 300]}
  saltmere:  {name: Saltmere, at: [180, 420]}
  oakridge:  {name: Oakridge, at: [630, 420], terrain: forest}
  southport: {name: Southport, at: [400, 530], capital: south, fortress: {}}

connections:
  - {between: [northgate, elmwood]}
  - {between: [northgate, millford]}
  - {between: [elmwood, crossway]}
  - {between: [millford, crossway]}
  - {between: [elmwood, saltmere], kind: pass}
  - {between: [millford, oakridge], kind: pass}
  - {between: [crossway, saltmere]}
  - {between: [crossway, oakridge]}
  - {between: [saltmere, southport]}
  - {between: [oakridge, southport]}
