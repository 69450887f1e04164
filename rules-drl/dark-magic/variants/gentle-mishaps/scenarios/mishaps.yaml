- given:
    action: cast
    input: {difficulty: 12}

- name: The worst roll brings only the horror
  rolls: {check: [1], mishaps: [20]}
  expect: {draws: [{total: 30, row: 25+}], world: {marks: [{name: horror}]}, houseRules: [{layer: gentle-mishaps, kind: row}]}
- name: The explosion deals 4
  rolls: {check: [1], mishaps: [8]}
  expect: {actor: {hitPoints: 7}, draws: [{text: {has: for 4 damage}}]}
