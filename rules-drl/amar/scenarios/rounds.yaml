- given:
    world: {round: 1}
    characters:
      Ilse: {aptitude: 9, bodyPoints: 8, lores: {heat: 12, swamp: 20, magic: 12}, spells: {Burn: 2, Slow: 1, Detect Magic: 1}, ritualLore: 8}
      Troll: {bodyPoints: 4, endurance: 6}

- name: The first cast declares the round's spells, and one more is refused
  steps:
    - {action: cast, actor: Ilse, input: {spell: Slow, spellsThisRound: 2}, rolls: {check: [4]}, expect: {check: {total: 19}}}
    - {action: status, expect: {summary: Round 1., values: {status: [has cast 1 of 2 spells, Slow is due at the end of the round]}}}
    - {action: cast, actor: Ilse, input: {spell: Slow, spellsThisRound: 3}, expect: {status: refused}}
    - {action: cast, actor: Ilse, input: {spell: Burn}, expect: {status: refused, summary: {has: one of several}}}
    - {action: cast, actor: Ilse, input: {spell: Slow}, rolls: {check: [4]}, expect: {check: {total: 19}}}
    - {action: cast, actor: Ilse, input: {spell: Slow}, expect: {status: refused, summary: {has: declared 2 spells}}}
    - {action: see-through, actor: Ilse, input: {dr: 3}, rolls: {check: [4]}}
- name: Rounds begin once, and keep the clock to themselves
  steps:
    - {action: start-rounds, expect: {status: refused}}
    - {action: pass-time, expect: {status: refused}}
    - {action: end-rounds, expect: {world: {round: null, time: 0}, actor: {thisRound: null}}}
    - {action: next-round, expect: {status: refused}}
- name: A begun casting is lost to another action, to helplessness, and to a round that passes
  steps:
    - &begin {action: cast, actor: Ilse, input: {spell: Burn}, expect: {outcome: begun, actor: {begun: {spell: Burn}}, changes: null}}
    - {action: status, expect: {values: {status: [has acted, "casting Burn, to be rolled in round 2"]}}}
    - {action: next-round}
    - {action: cast, actor: Ilse, input: {spell: Burn, level: 2}, expect: {status: refused, summary: {has: at level 1}}}
    - action: cast
      actor: Ilse
      input: {spell: Slow}
      rolls: {check: [4]}
      expect: &lost {summary: {has: Ilse loses an unfinished casting}, characters: {Ilse: {begun: null}}}
    - {action: next-round}
    - *begin
    - {action: next-round}
    - {action: next-round, expect: *lost}
    - *begin
    - {action: wound, actor: Ilse, input: {points: 8}, expect: *lost}
- name: A touch spell that is not delivered in the next round is lost
  steps:
    - {action: cast, actor: Ilse, input: {spell: Detect Magic}, others: [{as: unwilling, character: Troll}], rolls: {check: [4]}}
    - {action: deliver-touch, actor: Ilse, input: {defense: 1}, expect: {status: refused, summary: {has: already acted}}}
    - {action: next-round}
    - {action: status, expect: {values: {status: ["holds Detect Magic, to be delivered by touch"]}}}
    - {action: next-round, expect: {summary: Round 2 ends; Ilse loses a touch spell that was not delivered.}}
- name: One who has fallen in the round still resists, and the spell of one who has died takes effect
  steps:
    - {action: wound, actor: Troll, input: {points: 5}}
    - {action: cast, actor: Ilse, input: {spell: Slow}, others: [{as: unwilling, character: Troll}], rolls: {check: [4]}, expect: {check: {against: 8}}}
    - {action: wound, actor: Ilse, input: {points: 16}}
    - {action: next-round, expect: {characters: {Troll: {effects: [{name: Slow, since: 6, until: 36}]}}}}
    - {action: status, expect: {values: {status: [dead]}}}
- name: An active spell whose caster has fallen ends as it takes effect
  steps:
    - {action: cast, actor: Ilse, input: {spell: Detect Magic}, others: [{as: willing, character: Troll}], rolls: {check: [4]}}
    - {action: wound, actor: Ilse, input: {points: 9}, expect: {summary: Ilse takes 9 damage; Ilse is unconscious.}}
    - action: next-round
      expect:
        summary: Round 1 ends; Ilse's Detect Magic takes effect on Troll; Ilse cannot concentrate, so Detect Magic ends at once.
        began: null
    - {action: status, expect: {values: {status: [unconscious]}}}
- name: A private spell takes effect hidden
  steps:
    - {action: cast, actor: Ilse, private: true, input: {spell: Slow}, others: [{as: willing, character: Troll}], rolls: {check: [4]}}
    - {action: end-rounds, expect: {began: [{hidden: true}, {on: Troll, hidden: true}]}}
- name: A ritual of more than a round keeps its maker busy
  steps:
    - {action: ritual, actor: Ilse, input: {ritual: Nightfall}, rolls: {check: [4]}, expect: {actor: {busy: {until: 60}}}}

- given: {}

- name: Namesakes cannot be told apart when the round ends
  action: cast
  world: {round: 1}
  actor: {aptitude: 1}
  input: {spell: {path: fire, dr: 1}}
  others: [{as: willing, sheet: {name: Troll}}, {as: willing, sheet: {name: Troll}}]
  expect: {problem: two go by "Troll"}
- name: A spell takes effect though its caster's sheet is gone
  action: next-round
  actor: {name: Troll}
  world: {round: 1, dueSpells: [{name: Slow, duration: 1 round, caster: Imp, targets: [Troll]}]}
  expect: {summary: "Round 1 ends; Imp's Slow takes effect on Troll.", actor: {effects: [{by: Imp, link: null}]}}
