- given:
    action: gain-condition
    input: {name: winded, tier: mild}

- name: A first condition keeps its tier
  input: {lasts: 1 minute}
  expect: {actor: {effects: [{kind: mild, amount: -1, until: 60}]}, summary: {has: it is mild}}
- name: A second moves up
  actor: {effects: [{name: dazed, kind: mild}]}
  expect: {actor: {effects: [{kind: mild}, {kind: moderate, amount: -3, until: null}]}}
- name: It moves past a tier that is taken
  actor: {effects: [{name: dazed, kind: mild}, {name: lame, kind: moderate}]}
  expect: {actor: {effects: {has: {name: winded, kind: severe, amount: -5}}}}
- name: It never moves down, and with no tier free the GM is told
  actor: {effects: [{name: blind, kind: severe}]}
  input: {tier: severe}
  expect: {actor: {effects: [{name: blind}]}, notes: {has: {kind: gm, text: {has: hit points}}}}

- given:
    actor: {name: Vesna, hitPoints: 2, effects: [{name: gibberish, endsAtRest: true}, {name: glowing}]}

- name: Harm
  action: harm
  input: {points: 2}
  expect: {actor: {hitPoints: 0}, summary: {has: defeated}}
- name: Time heals 1 an hour and ends nothing that waits for rest
  action: pass-time
  input: {span: 3 hours}
  expect: {actor: {hitPoints: 5, effects: {has: {name: gibberish}}}, world: {time: 10800}}
- name: Less than an hour heals nothing
  action: pass-time
  input: {span: 59 minutes}
  expect: {actor: {hitPoints: 2}}
- name: But it counts towards the next hour
  action: pass-time
  world: {time: 3540}
  input: {span: 1 minute}
  expect: {actor: {hitPoints: 3}}
- name: Rest heals 2 an hour for those who take it
  action: rest
  input: {span: 2 hours}
  others: [{as: awake, sheet: {hitPoints: 2, effects: [{name: foul weather, endsAtRest: true}]}}]
  expect:
    actor: {hitPoints: 6, effects: [{name: glowing}]}
    others: [{sheet: {hitPoints: 4, effects: [{name: foul weather}]}}]
    ended: [{on: Vesna, effect: gibberish}]
- name: Healing stops at 10 + level, a nega-zone ends after its year, and a tear only ages
  action: pass-time
  input: {span: 1 year, sleep: false}
  world: {marks: [{name: nega-zone, until: 31536000}, {name: tear in reality}]}
  expect: {actor: {hitPoints: 11}, ended: [{effect: nega-zone}], values: {tearAgesInHours: [8760]}}
- name: The GM ends an effect
  action: end-effect
  input: {name: Glowing}
  expect: {actor: {effects: [{name: gibberish}]}}
- name: But not one that is not there
  action: end-effect
  input: {name: fire}
  expect: {status: refused}
- given: {}
- name: A rest ends a mark that lasts until one
  action: rest
  world: {marks: [{name: fog, endsAtRest: true}]}
  expect: {world: {marks: []}}
- name: One who was defeated before is not defeated again
  action: gain-condition
  actor: {hitPoints: 0}
  input: {name: cold}
  expect: {tags: []}
