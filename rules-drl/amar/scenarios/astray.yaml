# Slow needs 5 + 1. A natural fumble of 1, 1, 5 shows 0, and the row is the aptitude plus the 2 on the chart's die.
- given:
    characters:
      Ilse: {aptitude: 2, lores: {swamp: 6}, spells: {Slow: 1}}
      Troll: {}
      Orm: {}
      Eir: {place: the tower}

- name: Fumble 4 puts the spell on its caster, and leaves the target alone
  steps:
    - action: cast
      actor: Ilse
      input: {spell: Slow}
      others: [{as: unwilling, character: Troll}]
      rolls: {check: [1, 1, 5], fumbles: [2]}
      expect:
        outcome: success
        summary: "Ilse casts Slow at level 1, 6 against 6; it is a fumble: the spell falls on the caster instead; it does not touch Troll."
        characters: {Ilse: {effects: [{name: Slow, kind: passive spell, until: 36}]}, Troll: {effects: []}}
- name: It goes off even after a failure
  characters: {Ilse: {lores: {swamp: 0}}}
  steps:
    - action: cast
      actor: Ilse
      input: {spell: Slow}
      others: [{as: unwilling, character: Troll}]
      rolls: {check: [1, 1, 5], fumbles: [2]}
      expect: {outcome: failure, began: [{on: Ilse, effect: Slow}], values: {duration: 5 rounds}}
- name: Fumble 6 leaves the target to the GM, who picks from those in the place
  characters: {Ilse: {aptitude: 4}}
  steps:
    - action: cast
      actor: Ilse
      input: {spell: Slow}
      others: [{as: unwilling, character: Troll}]
      rolls: {check: [1, 1, 5], fumbles: [2]}
      expect: {began: null, openChoices: [{choice: target, answers: [Ilse, Orm, someone else]}]}
    - action: cast
      actor: Ilse
      input: {spell: Slow}
      others: [{as: unwilling, character: Troll}]
      rolls: {check: [1, 1, 5], fumbles: [3]}
      choices: {target: Orm}
      expect: {summary: {has: it strikes Orm}, characters: {Orm: {effects: [{name: Slow, by: Ilse}]}, Troll: {effects: []}}}
    - action: cast
      actor: Ilse
      input: {spell: Slow}
      rolls: {check: [1, 1, 5], fumbles: [4]}
      choices: {target: someone else}
      expect: {began: null, notes: {has: {text: {has: no sheet shows it}}}}
