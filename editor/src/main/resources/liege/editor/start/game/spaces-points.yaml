spaces:
  solana: {name: Solana, at: [510, 452]<<#majorities>>, region: heartland<</majorities>><<^majorities>>, value: 2<</majorities>>}
  arden:  {name: Arden, at: [154, 464]<<#majorities>>, region: west<</majorities>><<^majorities>>, value: 1<</majorities>><<#home0>>, capital-of: <<id>><</home0>>}
  garda:  {name: Garda, at: [334, 463]<<#majorities>>, region: west<</majorities>>, terrain: forest}
  marn:   {name: Marn, at: [225, 297]<<#majorities>>, region: west<</majorities>><<^majorities>>, value: 1<</majorities>>, terrain: hills}
  belmar: {name: Belmar, at: [340, 148]<<#majorities>>, region: northwest<</majorities>><<^majorities>>, value: 1<</majorities>><<#home1>>, capital-of: <<id>><</home1>>}
  halden: {name: Halden, at: [429, 288]<<#majorities>>, region: northwest<</majorities>>, terrain: forest}
  noria:  {name: Noria, at: [509, 137]<<#majorities>>, region: northwest<</majorities>><<^majorities>>, value: 1<</majorities>>, terrain: hills}
  corvia: {name: Corvia, at: [693, 146]<<#majorities>>, region: northeast<</majorities>><<^majorities>>, value: 1<</majorities>><<#home2>>, capital-of: <<id>><</home2>>}
  isola:  {name: Isola, at: [588, 291]<<#majorities>>, region: northeast<</majorities>>, terrain: forest}
  orsa:   {name: Orsa, at: [777, 309]<<#majorities>>, region: northeast<</majorities>><<^majorities>>, value: 1<</majorities>>, terrain: hills}
  dalmor: {name: Dalmor, at: [881, 443]<<#majorities>>, region: east<</majorities>><<^majorities>>, value: 1<</majorities>><<#home3>>, capital-of: <<id>><</home3>>}
  jarra:  {name: Jarra, at: [700, 443]<<#majorities>>, region: east<</majorities>>, terrain: forest}
  pardo:  {name: Pardo, at: [786, 596]<<#majorities>>, region: east<</majorities>><<^majorities>>, value: 1<</majorities>>, terrain: hills}
  estrel: {name: Estrel, at: [679, 770]<<#majorities>>, region: southeast<</majorities>><<^majorities>>, value: 1<</majorities>><<#home4>>, capital-of: <<id>><</home4>>}
  kelso:  {name: Kelso, at: [593, 599]<<#majorities>>, region: southeast<</majorities>>, terrain: forest}
  quill:  {name: Quill, at: [523, 770]<<#majorities>>, region: southeast<</majorities>><<^majorities>>, value: 1<</majorities>>, terrain: hills}
  faron:  {name: Faron, at: [323, 772]<<#majorities>>, region: southwest<</majorities>><<^majorities>>, value: 1<</majorities>><<#home5>>, capital-of: <<id>><</home5>>}
  lumen:  {name: Lumen, at: [420, 611]<<#majorities>>, region: southwest<</majorities>>, terrain: forest}
  ravel:  {name: Ravel, at: [229, 617]<<#majorities>>, region: southwest<</majorities>><<^majorities>>, value: 1<</majorities>>, terrain: hills}

connections:
  - {between: [solana, garda]}
  - {between: [solana, halden]}
  - {between: [solana, isola]}
  - {between: [solana, jarra]}
  - {between: [solana, kelso]}
  - {between: [solana, lumen]}
  - {between: [arden, garda]}
  - {between: [arden, ravel]}
  - {between: [arden, marn]}
  - {between: [garda, ravel]}
  - {between: [garda, marn]}
  - {between: [marn, belmar]}
  - {between: [marn, halden]}
  - {between: [belmar, noria]}
  - {between: [belmar, halden]}
  - {between: [halden, noria]}
  - {between: [noria, corvia]}
  - {between: [noria, isola]}
  - {between: [corvia, orsa]}
  - {between: [corvia, isola]}
  - {between: [isola, orsa]}
  - {between: [orsa, dalmor]}
  - {between: [orsa, jarra]}
  - {between: [dalmor, pardo]}
  - {between: [dalmor, jarra]}
  - {between: [jarra, pardo]}
  - {between: [pardo, estrel]}
  - {between: [pardo, kelso]}
  - {between: [estrel, quill]}
  - {between: [estrel, kelso]}
  - {between: [kelso, quill]}
  - {between: [quill, faron]}
  - {between: [quill, lumen]}
  - {between: [faron, ravel]}
  - {between: [faron, lumen]}
  - {between: [lumen, ravel]}
