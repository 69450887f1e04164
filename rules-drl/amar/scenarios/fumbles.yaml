# With the die at 2, the row is the aptitude plus 2.
- given:
    action: cast
    actor: {name: Ilse, aptitude: 1, lores: {fire: 6}}
    input: {spell: {path: fire, dr: 9}}
    rolls: {check: [1, 1, 5], fumbles: [2]}

- name: Below the chart is death
  rolls: {fumbles: [1, 2, 2, 2, 4]}
  expect: {tags: [fumble, dead], draws: [{total: -1, row: 0}], actor: {dead: true}}
- name: A coma, and a point lost for good
  actor: {aptitude: 2, maxAptitude: 6}
  rolls: {fumbles: [1, 2, 2, 4], amount: [3]}
  expect: {draws: [{row: 1}], actor: {aptitude: 1, maxAptitude: 5, effects: [{name: coma, until: 259206}]}}
- name: A collapse lasts at least an hour
  rolls: {fumbles: [1, 4], amount: [1, 2, 2, 4]}
  expect: {draws: [{row: 2}], actor: {aptitude: 0, maxAptitude: 0, effects: [{name: unconscious, until: 3606}]}}
- name: Sleepless
  rolls: {amount: [2]}
  expect: {actor: {effects: [{name: sleepless, amount: -4, until: 172806}]}}
- name: The spell strikes its caster
  actor: {aptitude: 2}
  expect: {draws: [{row: 4}], values: {strikes: the caster}}
- name: Unless it was meant to, and then it wounds
  actor: {aptitude: 2, bodyPoints: 10}
  input: {onSelf: true}
  rolls: {amount: [4]}
  expect: {draws: [{total: 4, row: 5}], actor: {bodyPoints: 3, maxBodyPoints: 10}}
- name: Damage can kill
  actor: {aptitude: 3, bodyPoints: 3, maxBodyPoints: 4}
  rolls: {amount: [4]}
  expect: {tags: [fumble, dead], actor: {bodyPoints: -4}}
- name: One point less does not
  actor: {aptitude: 3, bodyPoints: 3, maxBodyPoints: 4}
  rolls: {amount: [3]}
  expect: {tags: [fumble], actor: {bodyPoints: -3}}
- name: Without body points it is only reported
  actor: {aptitude: 3}
  rolls: {amount: [5]}
  expect: {tags: [fumble], values: {damage: 8}, notes: {has: {kind: gm}}}
- name: The wrong target
  actor: {aptitude: 4}
  expect: {tags: [fumble, misdirected]}
- name: A faint
  actor: {aptitude: 5}
  rolls: {amount: [4]}
  expect: {actor: {effects: [{kind: unconscious, until: 246}]}}
- name: Hostility
  actor: {aptitude: 6}
  expect: {actor: {effects: [{name: met with hostility, text: {has: 10 m}}]}}
- name: Confusion
  actor: {aptitude: 7}
  rolls: {amount: [2]}
  expect: {actor: {effects: [{name: confused, amount: -3, until: 126}]}}
- name: Amnesia
  actor: {aptitude: 8}
  rolls: {amount: [2]}
  expect: {actor: {effects: [{name: amnesia, until: 7206}]}}
- name: Dizziness
  actor: {aptitude: 9}
  expect: {actor: {effects: [{name: fallen}]}}
- name: Thirst
  actor: {aptitude: 10}
  rolls: {amount: [3]}
  expect: {actor: {effects: [{name: thirsty, amount: -2, until: null, text: {has: 3 l}}]}}
- name: Sneezing
  actor: {aptitude: 11}
  expect: {actor: {effects: [{amount: -3, since: 6, until: 12}]}}
- name: Unease
  actor: {aptitude: 12}
  expect: {actor: {effects: [{amount: -2}]}}
- name: Nothing, and the total still decides
  actor: {aptitude: 13, lores: {fire: 10}}
  expect: {outcome: success, draws: [{row: 15+}], actor: {effects: []}}
- name: Unless results are automatic
  actor: {aptitude: 13, lores: {fire: 10}}
  options: {automaticResults: true}
  expect: {outcome: failure}
- given: {action: cast, variants: [blasts], input: {spell: {path: fire, dr: 9}}}
- name: A row's damage reaches everyone, and only one who dies of it is reported dead
  actor: {aptitude: 3}
  others: [{as: willing, sheet: {name: Orm, bodyPoints: 2}}, {as: willing, sheet: {name: Eir, dead: true}}]
  rolls: {check: [1, 1, 5], fumbles: [2], amount: [4]}
  expect: {summary: {has: Orm is dead, lacks: Eir is dead}, others: [{sheet: {bodyPoints: -5, dead: true}}, {}]}
- name: A row's effect marks the place
  actor: {aptitude: 6}
  rolls: {check: [1, 1, 5], fumbles: [2]}
  expect: {actor: {effects: []}, world: {marks: [{name: met with hostility}]}}
