- given:
    action: cast
    actor: {aptitude: 3, spells: {Candle: 1}}
    rolls: {check: [5]}

- name: Mumbling costs nothing
  input: {spell: Candle, vocal: discreet}
  expect: {check: {total: 5, against: 5}, houseRules: {has: {kind: entry, name: Candle}}}
- name: Silence still does
  input: {spell: Candle, vocal: none}
  expect: {check: {total: 2}}
