- given:
    action: cast
    actor: {name: Ilse, aptitude: 5, lores: {heat: 12, swamp: 12, magic: 12}, spells: {Burn: 1, Slow: 2, Detect Magic: 1}}
    rolls: {check: [4]}

- name: An active spell runs from the end of its casting time
  input: {spell: Burn}
  expect: {actor: {effects: [{name: Burn, kind: active spell, since: 12, until: 24}]}}
- name: A passive one lies on those it affects, and casting it ends an active one
  actor: {effects: [{name: Burn, kind: active spell}]}
  input: {spell: Slow, level: 2}
  others: [{as: unwilling}, {as: unwilling, sheet: {endurance: 40}}]
  expect: {actor: {effects: [{kind: spell on others}]}, others: [{sheet: {effects: [{name: Slow, until: 66}]}}, {sheet: {effects: []}}]}
- name: A stronger casting replaces a weaker
  actor: {effects: [{name: Slow, kind: passive spell, amount: 1, until: 36}]}
  input: {spell: Slow, level: 2}
  expect: {actor: {effects: [{amount: 2, until: 66}]}}
- name: A touch spell on the willing needs no attack
  input: {spell: Detect Magic}
  others: [{as: willing}]
  expect: {tags: [], actor: {held: null}}
- name: On the unwilling it is paid for and held
  input: {spell: Detect Magic}
  others: [{as: unwilling}]
  expect: {tags: [awaiting-touch], actor: {aptitude: 4, effects: [], held: {name: Detect Magic, until: 12}}}

- given:
    action: deliver-touch
    actor: {name: Ilse, unarmed: 2, held: {name: Detect Magic, level: 1, duration: 1 round, active: true, until: 12}}
    input: {defense: 8}
    world: {time: 6}

- name: The attack is at +3 and delivers the spell
  rolls: {check: [4]}
  expect: {outcome: success, check: {total: 9}, actor: {held: null, effects: [{kind: active spell, until: 12}]}}
- name: A tie loses it
  rolls: {check: [3]}
  expect: {outcome: failure, actor: {held: null, effects: []}}
- name: A round later it is gone
  world: {time: 12}
  expect: {status: refused}

- given:
    actor: {name: Ilse, aptitude: 5, bodyPoints: 4, effects: [{name: Burn, kind: active spell}]}

- name: The caster lets go
  action: break-concentration
  expect: {ended: [{effect: Burn}]}
- name: But only of something
  action: break-concentration
  actor: {effects: []}
  expect: {status: refused}
- name: A wound alone does not end the spell
  action: wound
  input: {points: 3}
  expect: {actor: {effects: [{name: Burn}]}}
- name: Falling helpless does
  action: wound
  input: {points: 4}
  expect: {actor: {effects: []}}
- name: As does passing out
  action: wound
  input: {points: 5}
  expect: {actor: {effects: []}}
- name: So does death
  action: pass-time
  actor: {dead: true}
  expect: {actor: {effects: []}}
- name: And sleep
  action: rest
  expect: {actor: {effects: []}}
- name: A glance does not
  action: see-mana
  input: {mana: 1}
  expect: {actor: {effects: [{name: Burn}]}}
- name: A search does
  action: see-mana
  input: {mana: 1, searching: true}
  expect: {actor: {effects: []}}

- given: {action: order-spells}

- name: The highest Awareness roll comes first, and only those who tie roll again
  actor: {name: Ilse, awareness: 5}
  others:
    - {as: casting, sheet: {name: Orm, awareness: 6, bodyPoints: 4, maxBodyPoints: 8}}
    - {as: casting, sheet: {name: Gudrun, awareness: 7}}
  rolls: {awareness-0: [3], awareness-1: [4], awareness-2: [2], awareness-0-again: [2], awareness-1-again: [5]}
  expect: {values: {order: [Gudrun, Orm, Ilse], place: 3}}

- given: {action: contest-control}

- name: The higher level takes control
  input: {claims: [{name: Ilse, level: 3, holds: true}, {name: Orm, level: 4}]}
  expect: {values: {controller: Orm}}
- name: On a tie the holder keeps it
  input: {claims: [{name: Ilse, level: 4, holds: true}, {name: Orm, level: 4}]}
  expect: {values: {controller: Ilse}}
- name: With no holder nobody has it
  input: {claims: [{name: Ilse, level: 4}, {name: Orm, level: 4}]}
  expect: {outcome: stalemate, values: {controller: null}}
- name: Two cannot both hold it
  input: {claims: [{name: Ilse, level: 4, holds: true}, {name: Orm, level: 4, holds: true}]}
  expect: {problem: only one}

- name: One claim is no contest
  input: {claims: [{name: Ilse, level: 4}]}
  expect: {problem: at least 2}

- given:
    action: contest-control
    actor: {name: Ilse, spells: {Tornado: 5}, effects: [{name: Tornado, kind: passive spell, amount: 2, since: 6}]}

- name: The levels are those of the running spells, and on a tie the earlier holds
  others: [{as: contesting, sheet: {name: Orm, effects: [{name: Tornado, kind: active spell, amount: 2}]}}]
  expect: {outcome: stalemate, values: {controller: Orm}}
- name: One who has it not running claims with the trained level
  input: {spell: Tornado}
  others: [{as: contesting, sheet: {name: Orm, spells: {Tornado: 3}}}]
  expect: {outcome: success, summary: Orm has control; Ilse claims it at level 2; Orm claims it at level 3.}
- name: A spell that another has laid on a contestant is no claim
  others: [{as: contesting, sheet: {name: Orm, effects: [{name: Slow, kind: passive spell, amount: 9, by: Ilse}]}}]
  expect: {status: refused, summary: {has: Orm has no spell running}}
- name: The holder must be there
  input: {holder: Eir}
  others: [{as: contesting, sheet: {name: Orm}}]
  expect: {problem: input.holder}

- given: {action: order-spells, actor: {name: Ilse, dead: true}}

- name: The dead have no place in the order
  others: [{as: casting, sheet: {name: Orm}}]
  rolls: {awareness-1: [3]}
  expect: {values: {order: [Orm]}}
- name: So the dead alone have no order
  expect: {status: refused}
