- given:
    action: cast
    input: {difficulty: 12, defiling: local}
    rolls: {check: [10]}

- name: Two points do not hinder yet
  actor: {corruption: 2}
  expect: {check: {total: 14}, actor: {corruption: 3}}
- name: Three do
  actor: {corruption: 3}
  expect: {check: {total: 13}}
