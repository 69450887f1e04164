- given:
    characters:
      Ilse:
        aptitude: 11
        bodyPoints: 8
        unarmed: 4
        lores: {heat: 12, swamp: 12, magic: 12}
        spells: {Burn: 1, Sweat: 3, Slow: 2, Detect Magic: 1, Enchant Item: 1}
        ritualLore: 8
        alchemyLore: 10
      Rat: {}
      Archmage: {aptitude: 20, endurance: 10}

- name: The next round comes after a casting of two rounds, and only a cast uses it up
  steps:
    - action: cast
      actor: Ilse
      input: {spell: Burn}
      rolls: {check: [1, 1, 5], fumbles: [2]}
      expect: {actor: {effects: {has: {name: sneezing, since: 12, until: 18}}}}
    - {action: pass-time, input: {span: 2 rounds}}
    - {action: see-through, actor: Ilse, input: {dr: 5}, rolls: {check: [4]}, expect: {check: {total: 1}}}
    - {action: ritual, actor: Ilse, input: {ritual: Catch Fire}, rolls: {check: [4]}, expect: {check: {total: 9}}}
    - {action: cast, actor: Ilse, input: {spell: Slow}, rolls: {check: [4]}, expect: {check: {total: 13}, ended: [{effect: sneezing}]}}
- name: A stun spares the rest of its own round, and lies on each spell of the next
  steps:
    - {action: cast, actor: Ilse, input: {spell: Slow, spellsThisRound: 2}, rolls: {check: [1, 1, 5], fumbles: [2]}}
    - {action: cast, actor: Ilse, input: {spell: Slow, spellsThisRound: 2}, rolls: {check: [4]}, expect: {check: {total: 11}}}
    - {action: order-spells, actor: Ilse, rolls: {awareness-0: [4]}, expect: {values: {awarenessTotals: [Ilse 4]}}}
    - {action: cast, actor: Ilse, input: {spell: Slow, spellsThisRound: 2}, rolls: {check: [4]}, expect: {check: {total: 8}}}
    - {action: cast, actor: Ilse, input: {spell: Slow, spellsThisRound: 2}, rolls: {check: [4]}, expect: {check: {total: 8}}}
    - {action: cast, actor: Ilse, input: {spell: Slow}, rolls: {check: [4]}, expect: {check: {total: 16}, actor: {thisRound: null}}}
- name: Amnesia outlasts a casting of 12 hours
  characters: {Ilse: {aptitude: 8}}
  steps:
    - action: cast
      actor: Ilse
      input: {spell: Enchant Item}
      rolls: {check: [1, 1, 5], fumbles: [2], amount: [2]}
      expect: {actor: {busy: {until: 43200}, effects: [{name: amnesia, since: 0, until: 50400}]}}
    - {action: pass-time, input: {span: 13 hours}, expect: {summary: {has: Ilse has finished the work on Enchant Item}}}
    - {action: cast, actor: Ilse, input: {spell: Slow}, expect: {status: refused}}
- name: An area that counts is the most that can be named
  steps:
    - action: cast
      actor: Ilse
      input: {spell: Sweat, level: 3}
      others: &both [{as: unwilling, character: Rat}, {as: unwilling, character: Archmage}]
      expect: {status: refused, summary: Sweat at level 3 can have at most 1 target.}
    - {action: ritual, actor: Ilse, input: {ritual: Snake Eyes}, others: *both, expect: {status: refused}}
    - action: cast
      actor: Ilse
      input: {spell: Slow, level: 2}
      others: *both
      rolls: {check: [4]}
      expect:
        summary: Ilse casts Slow at level 2, 16 against 7; it takes hold on Rat; Archmage resists; against Archmage it needed 17.
- name: A touch spell goes only to the one whom it was rolled against
  steps:
    - &touch {action: cast, actor: Ilse, input: {spell: Detect Magic}, others: [{as: unwilling, character: Rat}], rolls: {check: [4]}}
    - {<<: *touch, expect: {summary: {has: that was held is lost}}}
    - action: deliver-touch
      actor: Ilse
      input: {defense: 5}
      others: [{as: unwilling, character: Archmage}]
      expect: {status: refused, summary: Detect Magic was not rolled against Archmage.}
    - action: deliver-touch
      actor: Ilse
      input: {defense: 5}
      rolls: {check: [4]}
      expect: {began: [{on: Ilse}, {on: Rat}], characters: {Rat: {effects: [{kind: sustained spell, by: Ilse}]}}}
    - {action: break-concentration, actor: Ilse, expect: {ended: [{on: Ilse}, {on: Rat}], characters: {Rat: {effects: []}}}}
- name: A spell ends on its caster with its last target, and on every target with its caster
  characters: {Archmage: {aptitude: 0}}
  steps:
    - &slow {action: cast, actor: Ilse, input: {spell: Slow, level: 2}, others: *both, rolls: {check: [4]}}
    - {action: end-effect, actor: Rat, input: {name: Slow}, expect: {characters: {Ilse: {effects: [{targets: [Archmage]}]}}}}
    - {action: end-effect, actor: Archmage, input: {name: Slow}, expect: {ended: [{on: Archmage}, {on: Ilse}]}}
    - *slow
    - {action: end-effect, actor: Ilse, input: {name: Slow}, expect: {ended: [{on: Ilse}, {on: Rat}, {on: Archmage}]}}
    - *slow
    - {action: end-effect, input: {name: Slow}, expect: {summary: All are rid of "Slow"., characters: {Rat: {effects: []}}}}
- name: A curse is lost if its maker dies before it is finished
  steps:
    - action: ritual
      actor: Ilse
      input: {ritual: Blind Curse}
      others: [{as: unaware, character: Rat}]
      rolls: {check: [4]}
      expect: {characters: {Rat: {effects: [{since: 600}]}}}
    - action: wound
      actor: Ilse
      input: {points: 16}
      expect: {summary: {has: "Ilse leaves Blind Curse unfinished, and it is lost"}, characters: {Rat: {effects: []}}}
- name: A player's second brew needs the GM, and then the first counts as finished
  steps:
    - &brew {action: brew, actor: Ilse, byPlayer: true, input: {recipe: Spirit Protection}, rolls: {check: [4]}}
    - <<: *brew
      expect:
        status: awaiting-choice
        rolls: {check: null}
        needs: {choice: approval, question: {has: busy with Spirit Protection for another 1 week}}
    - {<<: *brew, choices: {approval: "no"}, expect: {status: refused, actor: {items: [{madeAt: 604800}]}}}
    - {<<: *brew, choices: {approval: "yes"}, expect: {actor: {items: [{madeAt: 0}, {madeAt: 604800}]}}}
    - {action: status, expect: {summary: Free play., values: {status: [busy with Spirit Protection for another 1 week]}}}
    - {action: break-concentration, actor: Ilse, expect: {actor: {busy: null, items: [{madeAt: 0}]}}}
- name: An advantage is the GM's to grant
  steps:
    - action: ritual
      actor: Ilse
      byPlayer: true
      input: {ritual: Snake Eyes, writtenFormula: true}
      others: [{as: unaware, character: Rat}]
      expect:
        status: awaiting-choice
        summary: "Ilse needs the GM's word: it claims a written formula; Rat is said to be unaware. May it go on?"
- name: An item changes hands
  steps:
    - {action: give-item, actor: Ilse, byPlayer: true, input: {item: Bear Potion}, expect: {status: refused}}
    - {action: give-item, actor: Ilse, input: {item: bear potion}, expect: {actor: {items: [{name: Bear Potion, keeps: 1 year}]}}}
    - &give {action: give-item, actor: Ilse, input: {item: Bear Potion}, others: [{as: receiving, character: Rat}]}
    - {<<: *give, expect: {status: refused, characters: {Ilse: {items: []}, Rat: {items: [{name: Bear Potion}]}}}}
- name: A basic path builds on no other
  steps:
    - {action: learn-lore, actor: Ilse, input: {path: fire, basic: magic}, expect: {status: refused}}

- given:
    action: pray
    actor: {name: Orm, cultRank: priest, cultStanding: 10, aptitude: 5}
    input: {dr: 14, miracle: resurrection}
    others: [{as: dead, sheet: {name: Ilse, aptitude: -1, maxAptitude: 4, bodyPoints: -9, maxBodyPoints: 8, dead: true}}]

- name: A resurrection raises its target
  rolls: {check: [4]}
  expect: {others: [{outcome: success, sheet: {dead: false, aptitude: 0, bodyPoints: 1}}]}
- name: Unless it is denied
  rolls: {check: [3]}
  expect: {others: [{outcome: failure, sheet: {dead: true}}], actor: {aptitude: 2}}
- name: The living need none
  others: [{as: dead, sheet: {name: Ilse}}]
  expect: {status: refused, summary: Ilse is not dead.}
- name: No other miracle names the dead
  input: {miracle: other}
  expect: {status: refused}

- given: {action: check-sheet, world: {time: 500}}

- name: A sheet that contradicts itself gets warnings
  actor: {name: Ilse, aptitude: 6, maxAptitude: 5, bodyPoints: 9, maxBodyPoints: 8, spells: {Slow: 1, Fireball: 2}}
  expect: {notes: [{text: {has: aptitude 6}}, {text: {has: 9 body points}}, {text: {has: Fireball}}]}
- name: A new rank and a new potion date from now
  actor: {cultRank: initiate, rankSince: 0, items: [{name: Potion of Healing}]}
  others: [{as: before, sheet: {cultRank: lay, rankSince: 0}}]
  expect: {actor: {rankSince: 500, items: [{madeAt: 500, keeps: 1 month}]}, notes: []}
- name: A date that comes with the rank stands
  actor: {cultRank: initiate, rankSince: 100}
  others: [{as: before, sheet: {cultRank: lay, rankSince: 0}}]
  expect: {actor: {rankSince: 100}}
