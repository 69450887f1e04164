- given:
    actor: {name: Ilse, aptitude: 1, lores: {water: 8}, spells: {Icebolt: 2}}

- name: A spell rises a level
  action: learn-spell
  input: {spell: icebolt, forPay: true}
  expect: {actor: {spells: {Icebolt: 3}}, notes: {has: {text: {has: shunned}}}}
- name: A forbidden one is a crime to know
  action: learn-spell
  input: {spell: Fuse, level: 2}
  expect: {actor: {spells: {Fuse: 2}}, notes: {has: {text: {has: jail}}}}
- name: A known level is not learned again
  action: learn-spell
  input: {spell: Icebolt, level: 2}
  expect: {status: refused}
- name: Nothing is learned at aptitude 0
  action: learn-spell
  actor: {aptitude: 0}
  input: {spell: Icebolt}
  expect: {status: refused, summary: {has: no magical aptitude}}
- name: An advanced lore starts 3 below its basic lore
  action: learn-lore
  input: {path: Ice, basic: water}
  expect: {actor: {lores: {ice: 5, water: 8}}}
- name: A known lore rises by 1
  action: learn-lore
  input: {path: water}
  expect: {actor: {lores: {water: 9}}}
