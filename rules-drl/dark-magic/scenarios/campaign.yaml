# Each figure was worked out from the chapter. The comments give the sums.
- given:
    world: {place: the ford}
    characters:
      Vesna: {sorcery: 3, tattoos: [Shadow Bolt]}
      Kit: {level: 2, sorcery: 1, tattoos: [Stone Wall]}
      Bo: {}
      Ogre: {level: 4}
      Hermit: {sorcery: 5, place: the hill}

- name: A whole fight
  steps:
    # 13 + 1 + 3 + 3 = 20 against 15, and the mishap is 5 + 5.
    - action: cast
      actor: Vesna
      input: {spell: Shadow Bolt, difficulty: 15, defiling: local}
      rolls: {check: [13], mishaps: [5]}
      expect:
        outcome: success
        summary: {has: a total of 20 or more is too much for a defiler to hold}
        characters: {Kit: {effects: [{name: disoriented}]}, Bo: {effects: []}, Hermit: {effects: []}}
    # 2 + 2 + 1 - 1 + 3 = 7 against 15, and the mishap is 14 + 8.
    - action: cast
      actor: Kit
      input: {spell: Stone Wall, difficulty: 15, defiling: local}
      rolls: {check: [2], mishaps: [14]}
      expect: {check: {total: 7}, began: [{on: the ford, effect: earthquake}]}
    # The hill is still: 6 + 1 + 5.
    - {action: cast, actor: Hermit, input: {difficulty: 12}, rolls: {check: [6]}, expect: {outcome: stalemate}}
    # 1 + 1 + 3 - 1 - 3 = 1 against 12, and the mishap is 7 + 11.
    - &burst
      action: cast
      actor: Vesna
      input: {spell: Shadow Bolt, difficulty: 12}
      rolls: {check: [1], mishaps: [7]}
      expect: {status: awaiting-choice, needs: {choice: distance-for-1, question: {has: "How near is Kit?"}}}
    - <<: *burst
      choices: {distance-for-1: nearby, distance-for-2: out of reach, distance-for-3: close}
      expect:
        changes:
          - {seat: 0, on: Vesna, field: hitPoints, from: 11, to: 3}
          - {on: Kit, from: 12, to: 8}
          - {on: Ogre, from: 14, to: 6}
        summary: {has: Vesna and Ogre take 8 damage; Kit takes 4 damage}
    - {action: harm, actor: Ogre, input: {points: 6}, expect: {tags: [defeated]}}
    - {action: heal, actor: Vesna, input: {points: 20}, expect: {summary: Vesna regains 8 hit points.}}
    - {action: pass-time, input: {span: 1 minute}, expect: {ended: [{effect: earthquake}]}}
    - {action: end-effect, input: {name: disoriented}, expect: {ended: [{on: Vesna}, {on: Kit}]}}

- name: A month of downtime
  characters: {Vesna: {hitPoints: 2}, Ogre: {level: 40, hitPoints: 1}}
  steps:
    # 1 + 1 + 3 = 5 against 12, and the mishap is 8 + 7.
    - action: cast
      actor: Vesna
      input: {difficulty: 12}
      rolls: {check: [1], mishaps: [8]}
      choices: {mishap: Bo}
      expect: {began: [{on: Vesna, effect: swapped body}, {on: Bo, effect: swapped body}]}
    # Bo alone rests, which ends both halves. Vesna regains 1 an hour.
    - {action: rest, actor: Bo, input: {span: 2 hours}, expect: {characters: {Vesna: {hitPoints: 4, effects: []}, Bo: {effects: []}}}}
    - {action: gain-condition, actor: Kit, input: {name: weary, untilRest: true}}
    # 3, and 24 for the hours, and 8 more for the night.
    - {action: pass-time, input: {span: 1 day}, expect: {characters: {Ogre: {hitPoints: 35}, Kit: {effects: []}}}}
    - &rite
      action: ritual
      actor: Vesna
      input: {difficulty: 15, conditions: [time], takes: 4 weeks}
      rolls: {check: [12]}
    - {action: pass-time, input: {span: 3 weeks}}
    - {action: status, expect: {values: {status: [busy with the ritual for another 1 week]}}}
    - action: cast
      actor: Vesna
      byPlayer: true
      input: {spell: Shadow Bolt, difficulty: 12}
      expect: {status: awaiting-choice, needs: {choice: approval}}
    - {action: pass-time, input: {span: 8 days}, expect: {summary: {has: Vesna has finished the ritual}}}
    - *rite
    - {<<: *rite, expect: {notes: {has: {text: {has: counts as finished}}}}}
    - {action: harm, actor: Vesna, input: {points: 11}, expect: {summary: {has: it is lost}, actor: {busy: null}}}
    - {action: status, expect: {values: {status: [defeated]}}}

- name: The GM need not place each of those who are left
  steps:
    - action: cast
      actor: Vesna
      input: {difficulty: 12}
      rolls: {check: [1], mishaps: [11]}
      choices: {distance-for-1: nobody else is near}
      expect: {changes: [{on: Vesna}]}
- name: A mishap of a long ritual lasts from its end
  steps:
    - action: ritual
      actor: Vesna
      input: {difficulty: 12, conditions: [time], takes: 1 hour}
      rolls: {check: [1], mishaps: [15]}
      expect: {world: {marks: [{name: earthquake, until: 3660}]}}
- name: A player must name a tattoo
  steps:
    - {action: cast, actor: Bo, byPlayer: true, input: {difficulty: 12}, expect: {status: refused, summary: Bo bears no tattoo to cast from.}}
- name: Hit points above the full number get a warning
  characters: {Bo: {hitPoints: 30}}
  steps:
    - {action: check-sheet, actor: Bo, expect: {notes: [{text: "Bo has 30 hit points, more than the 11 of level 1."}]}}
