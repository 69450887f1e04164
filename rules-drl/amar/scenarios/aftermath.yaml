- given:
    action: cast
    actor: {name: Ilse, aptitude: 5, lores: {fire: 6}}
    input: {spell: {path: fire, dr: 9}}
    rolls: {check: [4]}

- name: A bonus for one spell is used up, and one for all spells stays
  actor: {effects: [{name: surge, kind: bonus for one spell, amount: 2}, {name: flow, kind: bonus for all spells, amount: 1}]}
  expect: {check: {total: 13}, actor: {effects: [{name: flow}]}}
- name: It skips the other spells of the round that earned it
  actor: {effects: [{name: surge, kind: bonus for one spell, amount: 2, since: 6}], thisRound: {spellsDeclared: 2, spellsCast: 1}}
  input: {spellsThisRound: 2}
  expect: {check: {total: 5}, actor: {effects: [{name: surge}]}}
- name: A bonus whose time is up counts for nothing
  actor: {effects: [{name: flow, kind: bonus for all spells, amount: 1, until: 66}]}
  world: {time: 66}
  expect: {check: {total: 10}, ended: [{effect: flow}]}
- name: Penalties add up, and that for one round ends
  actor:
    effects:
      - {name: sneezing, kind: penalty for one round, amount: -3}
      - {name: thirsty, kind: penalty, amount: -2}
      - {name: sleepless, kind: penalty on skills, amount: -4}
  expect: {check: {total: 1}, ended: [{effect: sneezing}]}
- name: Amnesia prevents casting
  actor: {effects: [{name: amnesia}]}
  expect: {status: refused}
- name: So does a coma
  actor: {effects: [{name: coma, kind: unconscious}]}
  expect: {status: refused, summary: Ilse is unconscious.}
- name: Just above half body points nothing hinders
  actor: {bodyPoints: 5, maxBodyPoints: 8}
  expect: {check: {total: 10}}
- name: At half it is -2
  actor: {bodyPoints: 4, maxBodyPoints: 8}
  expect: {check: {total: 8}}
- name: Just above a quarter it still is
  actor: {bodyPoints: 3, maxBodyPoints: 8}
  expect: {check: {total: 8}}
- name: At a quarter it is -4
  actor: {bodyPoints: 2, maxBodyPoints: 8}
  expect: {check: {total: 6}}
- name: At 0 the caster is helpless
  actor: {bodyPoints: 0, maxBodyPoints: 8}
  expect: {status: refused, summary: {has: helpless}}
- name: Below 0, unconscious
  actor: {bodyPoints: -1, maxBodyPoints: 8}
  expect: {status: refused, summary: {has: unconscious}}

- given:
    actor: {name: Ilse, aptitude: 1, maxAptitude: 5, bodyPoints: 6, maxBodyPoints: 8}

- name: A wound
  action: wound
  input: {points: 4}
  expect: {actor: {bodyPoints: 2}, tags: []}
- name: A mortal one
  action: wound
  input: {points: 14}
  expect: {tags: [dead]}
- name: Healing stops at the maximum
  action: heal
  input: {points: 5}
  expect: {actor: {bodyPoints: 8}}
- name: The dead are past healing
  action: heal
  actor: {dead: true}
  input: {points: 5}
  expect: {status: refused}
- name: The thirsty drink
  action: end-effect
  actor: {effects: [{name: thirsty}]}
  input: {name: Thirsty}
  expect: {actor: {effects: []}}
- name: What is not there cannot end
  action: end-effect
  input: {name: thirsty}
  expect: {status: refused}
- name: A night's sleep brings all aptitude back, to those who sleep
  action: rest
  input: {span: 6 hours}
  others: [{as: awake, sheet: {aptitude: 1, maxAptitude: 5}}]
  expect: {actor: {aptitude: 5}, others: [{sheet: {aptitude: 1}}], world: {time: 21600}}
- name: For a shorter one the GM names the amount
  action: rest
  input: {span: 5 hours}
  expect: {problem: input.recovers}
- name: Which stops at the maximum
  action: rest
  input: {span: 2 hours, recovers: 3}
  others: [{as: resting, sheet: {aptitude: 4, maxAptitude: 5}}]
  expect: {actor: {aptitude: 4}, others: [{sheet: {aptitude: 5}}]}
- name: The sleepless recover nothing
  action: rest
  actor: {effects: [{name: sleepless, until: 86400}]}
  expect: {actor: {aptitude: 1}}
- name: Unless a whole night is left when the pain ends
  action: rest
  actor: {effects: [{name: sleepless, until: 7200}]}
  expect: {actor: {aptitude: 5}, ended: [{effect: sleepless}]}
- name: Time alone brings nothing back
  action: pass-time
  input: {span: 3 rounds}
  expect: {actor: {aptitude: 1}, world: {time: 18}}

- name: A mark on the world knocks nobody out
  action: detect
  input: {dr: 3}
  world: {marks: [{name: stupor, kind: unconscious}]}
  rolls: {check: [4]}
  expect: {outcome: success}
- given: {}
- name: Sleep ends what lasts until rest
  action: rest
  actor: {effects: [{name: hiccups, endsAtRest: true}]}
  expect: {actor: {effects: []}}
