# A starting sorcerer adds 4 to the d20.
- given:
    action: cast
    actor: {name: Vesna, level: 1, sorcery: 3}
    input: {difficulty: 12}

- name: One above the Difficulty succeeds
  rolls: {check: [9]}
  expect: {outcome: success, tags: [], values: {effect: 1}, actor: {hitPoints: 11}, summary: "Vesna casts the spell, 13 against 12."}
- name: Equal to the Difficulty is a stalemate
  rolls: {check: [8]}
  expect: {outcome: stalemate, values: {effect: 0}}
- name: One below fails, and safe magic has no mishap
  rolls: {check: [7]}
  expect: {outcome: failure, values: {effect: 1}, draws: []}
- name: A natural 20 succeeds below the Difficulty, with no Effect
  input: {difficulty: 30}
  rolls: {check: [20]}
  expect: {outcome: success, tags: [critical-success], values: {effect: 0}}
- name: A natural 1 fails above the Difficulty, and a total of 1 reads as the first row
  input: {difficulty: 2}
  rolls: {check: [1], mishaps: [1]}
  expect: {outcome: failure, tags: [critical-failure, mishap], draws: [{total: 1, row: 2-3}]}
- name: A named Difficulty and the GM's modifier
  input: {difficulty: Hard, modifier: -2}
  rolls: {check: [10]}
  expect: {check: {total: 12, against: 18}, notes: {has: {kind: ruling}}}
- name: A missing die is asked for
  expect: {status: awaiting-roll, needs: {roll: check, die: d20}}
- name: A tattooed spell is cast however it is typed
  actor: {tattoos: ["Raven’s Cloak"]}
  input: {spell: " raven's cloak"}
  rolls: {check: [12]}
  expect: {outcome: success}
- name: A spell without a tattoo is refused
  input: {spell: Fire Wall}
  expect: {status: refused, summary: {has: no tattoo}}
- name: Gibberish prevents casting
  actor: {effects: [{name: gibberish}]}
  expect: {status: refused, summary: {has: gibberish}}
- name: A swapped body prevents casting
  actor: {effects: [{name: swapped body}]}
  expect: {status: refused, summary: {has: another's body}}
- name: Deafness only hinders
  actor: {effects: [{name: deaf, kind: severe}]}
  rolls: {check: [10]}
  expect: {check: {total: 9}}
- name: Conditions add up, but for a waived one
  actor: {effects: [{name: winded, kind: mild}, {name: lame, kind: moderate}, {name: blind, kind: severe}]}
  input: {waive: [Lame]}
  rolls: {check: [10]}
  expect: {check: {total: 8}}
- name: A nega-zone stops a spell
  world: {place: tower, marks: [{name: nega-zone, place: Tower}]}
  expect: {status: refused, summary: {has: nega-zone}}
- name: A nega-zone elsewhere does not
  world: {place: ford, marks: [{name: nega-zone, place: tower}]}
  rolls: {check: [12]}
  expect: {outcome: success}
- name: At 0 hit points nobody casts
  actor: {hitPoints: 0}
  expect: {status: refused, summary: {has: defeated}}
- name: At 1 hit point one still can
  actor: {hitPoints: 1}
  rolls: {check: [12]}
  expect: {outcome: success}
- name: Safe magic may pass the defiling limit
  rolls: {check: [19]}
  expect: {tags: [], world: {marks: []}}

- given:
    action: cast
    actor: {name: Vesna, level: 1, sorcery: 3}
    input: {difficulty: 15, defiling: local}
    world: {place: the ford}

- name: A defiler one short of the limit gets away with it, but the land does not
  rolls: {check: [12]}
  expect: {check: {total: 19}, tags: [], world: {marks: [{name: defiled land, place: the ford}]}}
- name: At the limit the spell works and a mishap follows
  rolls: {check: [13], mishaps: [6]}
  expect: {outcome: success, tags: [mishap], draws: [{total: 11, key: beacon}]}
- name: The limit is an option
  options: {defilingLimit: 21}
  rolls: {check: [13]}
  expect: {tags: []}
- name: A defiler's stalemate is no failure
  rolls: {check: [8]}
  expect: {outcome: stalemate, tags: []}
- name: A stalemate at the limit has a mishap with no Effect
  input: {difficulty: 20}
  rolls: {check: [13], mishaps: [11]}
  expect: {outcome: stalemate, draws: [{total: 11}]}
- name: A failure past the limit has one mishap, with the Negative Effect
  input: {difficulty: 25, defiling: wide}
  rolls: {check: [13], mishaps: [8]}
  expect: {outcome: failure, check: {total: 22}, draws: [{total: 11}]}
- name: Land that is defiled twice is marked once
  world: {marks: [{name: defiled land, place: the ford}]}
  rolls: {check: [12]}
  expect: {world: {marks: [{name: defiled land}]}}
