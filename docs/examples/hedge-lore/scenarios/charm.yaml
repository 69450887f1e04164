- given: {action: charm}
- {name: The skill itself succeeds, rolls: {check: [45]}, expect: {outcome: success, check: {under: true, against: 45}}}
- name: A tangle draws twice more, and one of those leads to the other chart
  rolls: {check: [0], minor: [90], minor-2: [12], minor-3: [0], amount: [3], major: [4]}
  expect:
    outcome: failure
    draws: [{key: tangle}, {text: Milk sours for 4 miles around.}, {key: rift}, {key: hollow}]
- name: A ward takes 10 off
  actor: {warded: true}
  rolls: {check: [66], minor: [90]}
  expect: {draws: [{total: 80, key: hiccups}]}
