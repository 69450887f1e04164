- given:
    action: ritual
    actor: {name: Vesna, level: 1, sorcery: 3}
    input: {difficulty: hard, conditions: [time, sacrifice]}

- name: A ritual is the core roll, and states its conditions
  rolls: {check: [15]}
  expect: {outcome: success, values: {conditions: {has: {has: given up}}}}
- name: A defiling ritual that fails has a mishap
  input: {defiling: wide}
  rolls: {check: [5], mishaps: [7]}
  expect: {outcome: failure, draws: [{total: 11}]}
- name: A nega-zone does not stop a ritual
  world: {marks: [{name: nega-zone}]}
  rolls: {check: [15]}
  expect: {outcome: success}
- name: A ritual needs a condition
  input: {conditions: []}
  expect: {problem: 1 to 4}
- name: Five conditions are too many
  input: {conditions: [time, place, task, limit, danger]}
  expect: {problem: 1 to 4}
- name: A condition counts once
  input: {conditions: [time, Time]}
  expect: {problem: twice}

- given: {action: devise-spell}

- name: Only the formula's two charts are rolled, and a slash waits for the player
  rolls: {formulas: [5], effects: [4], forms: [10]}
  expect: {status: awaiting-choice, needs: {choice: forms, who: player, answers: [Wall, Barrier]}}
- name: An effect and a form
  rolls: {formulas: [5], effects: [4], forms: [10]}
  choices: {forms: wall}
  expect: {values: {spell: Revealing Wall}}
- name: An element and a form
  rolls: {formulas: [4], elements: [3], forms: [2]}
  choices: {elements: Fire, forms: Bolt}
  expect: {values: {spell: Fire Bolt}}

- given:
    action: tattoo
    actor: {tattoos: [Fire Bolt]}

- name: A tattoo joins the others
  input: {spell: Ice Wall}
  expect: {actor: {tattoos: [Fire Bolt, Ice Wall]}}
- name: Not twice
  input: {spell: fire bolt}
  expect: {status: refused}
- name: Not without a name
  input: {spell: " "}
  expect: {problem: input.spell}
