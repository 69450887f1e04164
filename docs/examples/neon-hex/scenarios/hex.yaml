- name: A hex can work and still glitch
  action: hex
  actor: {sorcery: 5, will: 2}
  rolls: {check: [5, 1, 1, 6, 1], resist: [6, 2]}
  expect: {outcome: success, tags: [glitch], check: {total: 2}, actor: {strain: 1}}
