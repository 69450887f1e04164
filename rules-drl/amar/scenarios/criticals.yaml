# With aptitude 1 and the die at 2, the row is 3; the cases raise the aptitude to reach the others.
- given:
    action: cast
    actor: {name: Ilse, aptitude: 1, lores: {fire: 6}}
    input: {level: 2, spell: {path: fire, dr: 9, resistible: true, active: true, duration: 2 rounds, range: 10 m, weight: 5 kg, area: 1 m r}}
    rolls: {check: [6, 6, 2], criticals: [2]}

- name: A total below the chart reads as 1, a bonus for one spell
  rolls: {criticals: [1, 2, 3, 4]}
  expect: {tags: [critical], draws: [{total: 0, row: 1}], actor: {effects: {has: {kind: bonus for one spell, amount: 1, since: 6, until: 12}}}}
- name: Row 2 helps every spell for ten rounds
  rolls: {criticals: [1, 4]}
  expect: {actor: {effects: {has: {kind: bonus for all spells, amount: 1, until: 66}}}}
- name: Row 3 spends nothing
  expect: {actor: {aptitude: 1}}
- name: And so saves a caster at 0
  actor: {aptitude: 0}
  input: {acceptDeath: true}
  rolls: {criticals: [3]}
  expect: {tags: [critical], actor: {aptitude: 0, dead: false}}
- name: Row 4 rolls a plain d6
  actor: {aptitude: 2}
  rolls: {amount: [6]}
  expect: {actor: {effects: {has: {kind: bonus for one spell, amount: 6}}}}
- name: Row 5
  actor: {aptitude: 3}
  rolls: {amount: [3]}
  expect: {actor: {effects: {has: {kind: bonus for all spells, amount: 3}}}}
- name: Row 6 makes the spell passive
  actor: {aptitude: 4}
  expect: {actor: {effects: [{kind: passive spell}]}}
- name: Row 7 lengthens only the duration
  actor: {aptitude: 5}
  expect: {values: {duration: 1 minute, effectLevel: 2, range: 20 m, area: 2 m r}}
- name: Row 8 widens area and weight
  actor: {aptitude: 6}
  expect: {values: {duration: 5 rounds, range: 20 m, weight: 15 kg, area: 3 m r}}
- name: Rows that do not apply are stepped over
  actor: {aptitude: 6}
  input: {spell: {active: false, duration: instant, weight: null, area: 1 C*}}
  rolls: {amount: [1]}
  expect: {draws: [{total: 8, row: 5}]}
- name: Or upwards, by option
  actor: {aptitude: 4}
  options: {criticalFallback: higher}
  input: {spell: {active: false}}
  expect: {draws: [{total: 6, row: 7}]}
- name: Row 9
  actor: {aptitude: 7}
  expect: {values: {effectLevel: 3, duration: 5 rounds}}
- name: Row 10 is the GM's to fill
  actor: {aptitude: 8}
  choices: {warp: Burn}
  expect: {tags: [critical, warped], values: {warpedInto: Burn}}
- name: Row 11
  actor: {aptitude: 9}
  rolls: {amount: [4]}
  expect: {values: {effectLevel: 6}}
- name: Row 13 turns a failure into a success
  actor: {aptitude: 11}
  others: [{as: unwilling, sheet: {endurance: 12}}]
  expect: {outcome: success, check: {total: 13, against: 15}, others: [{outcome: success}]}
- name: Row 13 needs some Magick Defense
  actor: {aptitude: 11}
  others: [{as: unwilling, sheet: {endurance: 2}}]
  expect: {draws: [{total: 13, row: 12}]}
- name: Row 14 doubles
  actor: {aptitude: 12}
  expect: {values: {effectLevel: 4, duration: 10 rounds, range: 40 m, weight: 20 kg, area: 4 m r}}
- name: A total above the chart reads as 15
  actor: {aptitude: 20}
  rolls: {amount: [2]}
  expect: {draws: [{total: 22, row: 15}], values: {effectLevel: 4}}
- name: A critical does not save a total that falls short
  input: {level: 9}
  expect: {outcome: failure, tags: [critical]}
- name: Unless results are automatic
  input: {level: 9}
  options: {automaticResults: true}
  expect: {outcome: success}
- name: The chart may add the aptitude after the cost
  actor: {aptitude: 2}
  options: {chartAptitude: after-cost}
  expect: {draws: [{total: 3}]}
- name: Two 6s later in the chain count
  rolls: {check: [6, 4, 6, 6, 1]}
  expect: {tags: [critical]}
- name: Unless only the opening does
  options: {doubles: opening}
  rolls: {check: [6, 4, 6, 6, 1]}
  expect: {tags: [], unusedRolls: [criticals]}
