name: Army
owners: [red, blue]
layout: counter
pieces:
  guard: &guard {name: Guard, nation: red, fire-power: 2, allies: [free]}
  veteran: {<<: *guard, name: Veteran}
  scout:
    name: Scout
    nation: free
    fire-power: 1
    faces: {fresh: {}, spent: {}}
