# Each figure was worked out from the chapter. The comments give the sums.
- name: A whole fight
  characters:
    Ilse: {aptitude: 5, endurance: 4, awareness: 6, bodyPoints: 8, lores: {heat: 8, swamp: 6}, spells: {Burn: 1, Sweat: 2, Slow: 1}}
    Hag: {aptitude: 10, endurance: 2, awareness: 4, bodyPoints: 6, lores: {swamp: 7}, spells: {Slow: 2}}
    Troll: {aptitude: 1, endurance: 7, bodyPoints: 12}
  steps:
    - {action: start-rounds, expect: {world: {round: 1, time: 0}}}
    # 5 + 6 against 5 + 1 + (10 + 2) / 3.
    - action: cast
      actor: Ilse
      input: {spell: Slow}
      others: [{as: unwilling, character: Hag}]
      rolls: {check: [5]}
      expect: {outcome: success, check: {total: 11, against: 10}, began: null, changes: [{on: Ilse, field: aptitude, from: 5, to: 4}]}
    # Ilse defends with the aptitude that she began with: 2 + 7 against 5 + 1 + (5 + 4) / 3.
    - action: cast
      actor: Hag
      input: {spell: Slow}
      others: [{as: unwilling, character: Ilse}]
      rolls: {check: [2]}
      expect: {outcome: success, check: {total: 9, against: 9}}
    - {action: cast, actor: Ilse, input: {spell: Sweat}, expect: {status: refused, summary: Ilse has already acted in this round.}}
    # Both have 9 for Awareness, and then 8 and 9.
    - action: next-round
      rolls: {awareness-0: [3], awareness-1: [5], awareness-0-again: [2], awareness-1-again: [5]}
      expect:
        summary: Round 1 ends; Hag's Slow takes effect on Ilse; Ilse's Slow takes effect on Hag.
        world: {round: 2, time: 6, dueSpells: null}
        characters: {Hag: {effects: {has: {kind: passive spell, by: Ilse, since: 6, until: 36}}}}
    - {action: cast, actor: Ilse, input: {spell: Burn}, expect: {outcome: begun, actor: {aptitude: 4}}}
    # 0 + 7 against 5 + 1 + (4 + 4) / 3 fails. The fumble is 4 + 9, a sneeze.
    - action: cast
      actor: Hag
      input: {spell: Slow}
      others: [{as: unwilling, character: Ilse}]
      rolls: {check: [1, 1, 5], fumbles: [4]}
      expect: {outcome: failure, check: {total: 7, against: 8}, began: [{effect: sneezing}]}
    - {action: wound, actor: Ilse, input: {points: 4}}
    - {action: next-round, expect: {summary: Round 2 ends.}}
    # At half her body points: 6 + 8 - 2 against 11 + 1.
    - action: cast
      actor: Ilse
      input: {spell: Burn}
      others: [{as: unwilling, character: Troll}]
      rolls: {check: [6, 2]}
      expect: {outcome: success, check: {total: 12, against: 12}, actor: {aptitude: 3, begun: null}}
    # 3 + 7 - 3 against 8.
    - action: cast
      actor: Hag
      input: {spell: Slow}
      others: [{as: unwilling, character: Ilse}]
      rolls: {check: [3]}
      expect: {outcome: failure, check: {total: 7, against: 8}}
    - action: next-round
      expect: {ended: [{effect: sneezing}], characters: {Troll: {effects: [{name: Burn, since: 18, until: 30}]}}}
    - {action: wound, actor: Ilse, input: {points: 4}, expect: {ended: [{on: Ilse, effect: Burn}, {on: Troll, effect: Burn}]}}
    - {action: end-rounds}
    - action: pass-time
      input: {span: 3 rounds}
      expect: {world: {time: 36}, characters: {Ilse: {effects: []}, Hag: {aptitude: 7, effects: []}}}

- name: A month of downtime
  world: {time: 157680000}
  characters:
    Gudrun: {aptitude: 1, maxAptitude: 5, alchemyLore: 7, items: [{name: Potion of Healing}]}
    Orm: {cultRank: initiate, cultStanding: 12, aptitude: 0, maxAptitude: 3}
  steps:
    # An item: 2 + 7 against 8, in a week.
    - {action: brew, actor: Gudrun, input: {recipe: Spirit Protection}, rolls: {check: [2]}, expect: {outcome: success}}
    - {action: pass-time, input: {span: 3 days, sleep: false}, expect: {characters: {Gudrun: {aptitude: 1, busy: {until: 158284800}}}}}
    - {action: pass-time, input: {span: 18 days}, expect: {characters: {Gudrun: {aptitude: 5, busy: null}, Orm: {aptitude: 3}}}}
    # Five years have passed in the world, but Orm's rank is three weeks old.
    - {action: advance-rank, actor: Orm, input: {actDone: true}, expect: {outcome: failure, values: {lacking: [five years as an initiate]}}}
    # A second potion: 3 + 7 against 10, in an hour.
    - {action: brew, actor: Gudrun, input: {recipe: Potion of Healing}, rolls: {check: [3]}, expect: {outcome: success}}
    # On day 31 the first is past its month.
    - action: pass-time
      input: {span: 10 days}
      expect: {actor: {items: [{strength: weakening}, {name: Spirit Protection}, {strength: full}]}}
    - {action: drink, actor: Gudrun, input: {potion: Potion of Healing}, expect: {values: {strength: full}}}
    - {action: drink, actor: Gudrun, input: {potion: Potion of Healing}, expect: {values: {strength: weakening}}}
