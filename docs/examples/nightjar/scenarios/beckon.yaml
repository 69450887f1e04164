- given: {action: beckon}
- {name: Two sixes, rolls: {beckon: [6, 6]}, expect: {outcome: success, tags: [critical]}}
- {name: The highest die decides, rolls: {beckon: [1, 5]}, expect: {outcome: partial}}
- name: With no dice the lower of two decides
  actor: {attune: 0}
  rolls: {beckon: [6, 2]}
  expect: {outcome: failure, actor: {effects: [{name: haunted}]}}
