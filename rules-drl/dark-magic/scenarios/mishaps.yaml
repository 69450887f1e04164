# A natural 1 with a total of 5 against 11, so that the row is the mishap die plus 6.
- given:
    action: cast
    actor: {name: Vesna, level: 1, sorcery: 3}
    input: {difficulty: 11}
    rolls: {check: [1]}

- name: Gibberish
  input: {difficulty: 5}
  rolls: {mishaps: [3]}
  expect: {actor: {effects: [{name: gibberish, endsAtRest: true}]}}
- name: A glow
  input: {difficulty: 5}
  rolls: {mishaps: [4]}
  expect: {actor: {effects: [{name: glowing, endsAtRest: false, until: null}]}}
- name: Foul weather
  rolls: {mishaps: [1]}
  expect: {actor: {effects: [{name: foul weather, endsAtRest: true}]}}
- name: Fire
  rolls: {mishaps: [2]}
  expect: {world: {marks: [{name: fire}]}}
- name: Disorientation strikes only the attuned
  others: [{as: close, sheet: {attuned: true}}, {as: close}]
  rolls: {mishaps: [4]}
  expect:
    actor: {effects: [{name: disoriented, kind: mild, amount: -1}]}
    others: [{sheet: {effects: [{name: disoriented}]}}, {sheet: {effects: []}}]
- name: A beacon
  rolls: {mishaps: [5]}
  expect: {world: {marks: [{name: arcane beacon}]}}
- name: An animal part, left to the GM
  rolls: {mishaps: [6]}
  expect: {status: resolved, openChoices: [{choice: mishap, who: gm}], actor: {effects: [{name: animal part, endsAtRest: true}]}}
- name: A wrong target, even after a failure
  rolls: {mishaps: [7]}
  expect: {outcome: failure, tags: {has: distorted}, values: {distortion: wrong-target}}
- name: A wrong size, as the GM chose
  choices: {mishap: bigger}
  rolls: {mishaps: [8]}
  expect: {draws: [{text: {has: far bigger}}], openChoices: null}
- name: A body swap takes the ally whom the GM names
  others: [{as: nearby, sheet: {name: Bo}}, {as: nearby, sheet: {name: Kai}}]
  choices: {mishap: kai}
  rolls: {mishaps: [9]}
  expect:
    actor: {effects: [{name: swapped body}]}
    others: [{sheet: {effects: []}}, {sheet: {effects: [{name: swapped body, endsAtRest: true}]}}]
- name: With nobody else there, the GM is told that no sheet shows it
  choices: {mishap: the mule}
  rolls: {mishaps: [9]}
  expect: {notes: {has: {kind: gm, text: {has: the mule}}}}
- name: Lost words
  rolls: {mishaps: [10]}
  expect: {actor: {effects: [{name: understands no speech, endsAtRest: true}]}}
- name: A stone limb
  rolls: {mishaps: [11]}
  expect: {actor: {effects: [{kind: moderate, amount: -3, endsAtRest: true}]}}
- name: The explosion
  actor: {hitPoints: 8}
  others: [{as: close, sheet: {level: 2}}, {as: nearby}]
  rolls: {mishaps: [12]}
  expect: {actor: {hitPoints: 0}, others: [{sheet: {hitPoints: 4}}, {sheet: {hitPoints: 7}}], summary: {has: Vesna is defeated}}
- name: A lost sense
  choices: {mishap: blind}
  rolls: {mishaps: [13]}
  expect: {actor: {effects: [{name: blind, kind: severe, amount: -5, endsAtRest: true}]}}
- name: A reversal
  rolls: {mishaps: [14]}
  expect: {values: {distortion: reversal}}
- name: A broken item
  rolls: {mishaps: [15]}
  expect: {actor: {effects: [{name: broken item}]}}
- name: The earthquake marks the place for a minute
  world: {time: 100}
  others: [{as: nearby}]
  rolls: {mishaps: [16]}
  expect: {actor: {effects: []}, world: {marks: [{name: earthquake, amount: -3, until: 160}]}}
- name: The missing row 23 reads as 22
  rolls: {mishaps: [17]}
  expect: {draws: [{total: 23, row: 22}], notes: {has: {text: {has: no row 23}}}}
- name: Or as 24, a nega-zone for a year
  options: {missingMishapRow: "24"}
  rolls: {mishaps: [17]}
  expect: {draws: [{total: 23, row: 24}], world: {marks: [{name: nega-zone, until: 31536000}]}}
- name: A horror
  rolls: {mishaps: [19]}
  expect: {world: {marks: [{name: horror}]}}
- name: The tear
  rolls: {mishaps: [20]}
  expect: {draws: [{row: 26+}], world: {marks: [{name: tear in reality, until: null}]}, values: {tearAgesInHours: [0]}}
- given: {}
- name: A row's cells alone wound and daze everyone in the place
  action: cast
  variants: [backlash]
  others: [{as: bystander}, {as: bystander, sheet: {place: the hill}}]
  input: {difficulty: 5}
  rolls: {check: [1], mishaps: [20], amount: [3]}
  expect:
    draws: [{text: "The magic snaps back for 3 damage, and dazes everyone here for 1 hour."}]
    actor: {hitPoints: 8, effects: [{name: dazed, kind: mild, amount: -1, until: 3600}]}
    others: [{sheet: {hitPoints: 8}}, {sheet: {hitPoints: null, effects: []}}]
