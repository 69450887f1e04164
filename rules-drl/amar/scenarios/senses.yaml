- given:
    actor: {name: Ilse, aptitude: 5, awareness: 6}

- name: Magick is detected on an equal total, at no cost
  action: detect
  input: {dr: 9}
  rolls: {check: [4]}
  expect: {outcome: success, actor: {aptitude: 5}}
- name: And missed one below
  action: detect
  input: {dr: 9}
  rolls: {check: [3]}
  expect: {outcome: failure}
- name: Mana shows unbidden at a sum of 30
  action: see-mana
  input: {mana: 25}
  expect: {outcome: success, values: {mana: great}}
- name: Not at 29 and a half
  action: see-mana
  input: {dr: 49}
  expect: {outcome: failure, values: {mana: null}}
- name: A searcher needs 20, and sees each creature by its aptitude
  action: see-mana
  input: {searching: true}
  others: [{as: observed, sheet: {aptitude: 15}}, {as: observed, sheet: {aptitude: 14}}]
  expect: {values: {manaSeen: ["character 1: strong"]}}
- name: Without aptitude nothing is seen
  action: see-mana
  actor: {aptitude: 0}
  input: {mana: 100}
  expect: {outcome: failure}
- name: There must be something to look at
  action: see-mana
  expect: {problem: dr or mana}
- name: And only one thing
  action: see-mana
  input: {dr: 10, mana: 10}
  expect: {problem: only one}
- name: Above DR and level the illusion is seen through
  action: see-through
  input: {dr: 9, level: 2, suspicious: true}
  rolls: {check: [3]}
  expect: {outcome: success, check: {total: 12, against: 11}}
- name: Equal, something is strange
  action: see-through
  input: {dr: 9, level: 2}
  rolls: {check: [5]}
  expect: {outcome: stalemate, summary: {has: strange}}
- name: Below, nothing
  action: see-through
  input: {dr: 9, level: 2}
  rolls: {check: [4]}
  expect: {outcome: failure}
- name: A spirit whispers for as many minutes as it had aptitude
  action: manifest
  actor: {disembodied: true}
  input: {ability: Whisper}
  rolls: {check: [4]}
  expect: {outcome: success, values: {duration: 5 minutes}, actor: {aptitude: 4, effects: [{name: whisper, until: 300}]}}
- name: It pays for a failure too
  action: manifest
  actor: {disembodied: true}
  input: {ability: whisper}
  rolls: {check: [3]}
  expect: {outcome: failure, actor: {aptitude: 4, effects: []}}
- name: The living cannot
  action: manifest
  input: {ability: knock}
  expect: {status: refused}
