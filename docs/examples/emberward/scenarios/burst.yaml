- given: {action: burst, actor: {slots: {"2": 1}}}
- name: Of two guards with one name, the nimble one saves and takes half
  input: {level: 2}
  others:
    - {as: target, sheet: {name: Guard, reflex: 1}}
    - {as: target, sheet: {name: Guard, reflex: 5}}
  rolls: {damage: [6, 4, 1], save: [9], save-2: [9]}
  expect:
    actor: {slots: {"2": 0}}
    checks: [{roll: save, seat: 1, total: 10, against: 13}, {roll: save-2, seat: 2, total: 14, against: 13}]
    others: [{outcome: burned, sheet: {health: 9}}, {outcome: saved, sheet: {health: 15}}]
- name: A level with no slot is refused
  input: {level: 3}
  expect: {status: refused}
