- given: {action: channel}
- {name: An exploding die earns a raise, rolls: {check: [8, 3, 2]}, expect: {check: {total: 11}, tags: [raise]}}
- {name: A failure waits for the player, rolls: {check: [2, 3]}, expect: {status: awaiting-choice, needs: {choice: push}}}
- name: A pushed roll stands, even if it is worse
  rolls: {check: [2, 3, 1, 1]}
  choices: {push: "yes"}
  expect: {outcome: failure, tags: [backlash], rethrows: [{totals: [3, 1], stands: 1}], actor: {grit: 0}}
