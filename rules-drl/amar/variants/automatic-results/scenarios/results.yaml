- name: A critical succeeds short of its number
  action: cast
  actor: {aptitude: 1}
  input: {spell: {path: fire, dr: 20}}
  rolls: {check: [6, 6, 1], criticals: [2]}
  expect: {outcome: success, houseRules: [{layer: automatic-results, kind: option, name: automaticResults}]}
