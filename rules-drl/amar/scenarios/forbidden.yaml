- given:
    action: cast
    actor: {name: Ilse, aptitude: 13, lores: {forbidden: 10}, spells: {Fuse: 1}}
    input: {spell: Fuse}

- name: Equalling the number is a plain failure
  rolls: {check: [4]}
  expect: {outcome: failure, tags: [], draws: [], notes: {has: {text: {has: faces jail}}}}
- name: Unless the option lets it do
  options: {forbiddenMustExceed: false}
  rolls: {check: [4]}
  expect: {needs: {roll: forbidden, die: d6}}
- name: A 3 is a fumble
  rolls: {check: [5], forbidden: [3], fumbles: [2]}
  expect: {outcome: failure, tags: [fumble]}
- name: A 4 is a critical on every target
  others: [{as: willing}, {as: unwilling, sheet: {endurance: 30}}]
  rolls: {check: [5], forbidden: [4], criticals: [1, 4]}
  expect: {outcome: success, tags: [critical], others: [{outcome: success}, {outcome: success}]}
- name: The d6 replaces a natural critical
  rolls: {check: [6, 6, 1], forbidden: [1], fumbles: [2]}
  expect: {tags: [fumble], draws: [{chart: fumbles}]}
- name: A natural fumble fails however high the total
  actor: {lores: {forbidden: 30}}
  input: {witnessed: true}
  rolls: {check: [1, 1, 4], fumbles: [2]}
  expect: {outcome: failure, tags: [fumble, reported]}
