- given:
    action: cast
    actor: {aptitude: 3}
    input: {spell: {path: fire, dr: 4}}
    rolls: {check: [4]}

- name: A full moon tips the roll
  world: {moon: full}
  expect: {outcome: success, houseRules: [{layer: moon, kind: rule}]}
- name: A half moon does not
  expect: {outcome: failure, world: {moon: half}}
