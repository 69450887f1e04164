# Lore 6 against DR 9 + level 1: a 4 is just enough.
- given:
    action: cast
    actor: {name: Ilse, aptitude: 5, lores: {fire: 6}}
    input: {spell: {path: fire, dr: 9, resistible: true}}
    rolls: {check: [4]}

- name: A total that equals the number succeeds, and costs 1
  expect: {outcome: success, check: {total: 10, against: 10}, actor: {aptitude: 4, maxAptitude: 5}, values: {effectLevel: 1}}
- name: One less fails, and costs the same
  rolls: {check: [3]}
  expect: {outcome: failure, actor: {aptitude: 4}, values: {effectLevel: null}}
- name: A 6 rolls on
  rolls: {check: [6]}
  expect: {status: awaiting-roll, needs: {roll: check, die: O6}, actor: {aptitude: 5}}
- name: A rising chain
  rolls: {check: [6, 4, 4, 6, 5, 2]}
  expect: {check: {total: 16}, tags: []}
- name: A falling chain
  rolls: {check: [1, 2, 2, 3, 2, 1, 2, 4]}
  expect: {check: {total: 1}, tags: []}
- name: Every modifier at once
  input: {level: 3, vocal: none, somatic: moderate, spellsThisRound: 3, symbolicValue: -2, modifier: 1}
  expect: {check: {total: -3, against: 10}}
- name: Discreet words
  input: {vocal: discreet}
  expect: {check: {total: 8}}
- name: The last point of aptitude can be spent
  actor: {aptitude: 1}
  expect: {actor: {aptitude: 0, dead: false}, tags: []}
- name: Casting at 0 is refused
  actor: {aptitude: 0}
  expect: {status: refused, summary: {has: accept death}}
- name: Unless death is accepted
  actor: {aptitude: 0}
  input: {acceptDeath: true}
  expect: {outcome: success, tags: [dead], actor: {aptitude: -1, dead: true}}
- name: The dead do nothing
  actor: {aptitude: -1}
  input: {acceptDeath: true}
  expect: {status: refused, summary: Ilse is dead.}
- name: The target must be in sight
  input: {seesTarget: false}
  expect: {status: refused, summary: {has: see or touch}}
- name: Unless the spell says otherwise
  input: {seesTarget: false, spell: {needsSight: false}}
  expect: {outcome: success}
- name: A true name may be needed
  input: {spell: {needsTrueName: true}}
  expect: {status: refused, summary: {has: birth}}
- name: And known
  input: {spell: {needsTrueName: true}, knowsTrueName: true}
  expect: {outcome: success}
- name: An interrupted casting costs nothing
  input: {interrupted: true}
  expect: {status: refused, actor: {aptitude: 5}}
- name: Selling a spell earns a note
  input: {forPay: true}
  expect: {notes: {has: {kind: gm, text: {has: shunned}}}}

- name: Magick Defense is rounded down
  others: [{as: unwilling, sheet: {aptitude: 1, endurance: 7}}]
  expect: {outcome: failure, check: {against: 12}, others: [{outcome: failure}]}
- name: One roll meets each target's own number
  others:
    - {as: unaware, sheet: {endurance: 3}}
    - {as: unwilling, sheet: {endurance: 2}}
    - {as: willing, sheet: {endurance: 9}}
    - {as: unconscious, sheet: {endurance: 9}}
  expect:
    outcome: success
    check: {against: 10}
    others: [{outcome: failure, values: {against: 11}}, {outcome: success}, {outcome: success}, {outcome: success}]
    summary: {has: character 1 resists; against character 1 it needed 11}
- name: One whose sheet says unconscious does not resist
  others: [{as: unwilling, sheet: {endurance: 9, effects: [{name: coma, kind: unconscious}]}}]
  expect: {outcome: success}
- name: Nobody resists a spell that cannot be resisted
  input: {spell: {resistible: false}}
  others: [{as: unwilling, sheet: {endurance: 9}}]
  expect: {outcome: success}

- given:
    action: cast
    actor: {name: Ilse, aptitude: 5, lores: {air: 12, water: 13, ice: 12, poison: 12, magic: 12}, spells: {Tornado: 2, Frozen Trap: 3, Poison Cloud: 3, Enchant Item: 2}}
    rolls: {check: [4]}

- name: Of several paths the best is taken
  input: {spell: tornado, level: 2}
  expect: {values: {path: water, duration: 2 rounds, range: 20 m, weight: 200 kg, area: 1 target*}, summary: {has: the path is water}}
- name: Unless the caster names one
  input: {spell: Tornado, path: Air}
  expect: {check: {total: 16}}
- name: Which must have the spell
  input: {spell: Tornado, path: ice}
  expect: {problem: input.path}
- name: Not above the trained level
  input: {spell: Tornado, level: 3}
  expect: {status: refused, summary: {has: only up to level 2}}
- name: Not a spell that was never learned
  input: {spell: Icebolt}
  expect: {status: refused, summary: {has: has not learned}}
- name: A duration between steps holds at level 1
  input: {spell: Frozen Trap}
  expect: {values: {duration: 3 rounds}}
- name: And then joins the ladder
  input: {spell: Frozen Trap, level: 3}
  expect: {values: {duration: 1 minute, area: 1 O*}}
- name: A fraction scales
  input: {spell: Poison Cloud, level: 3}
  expect: {values: {area: 1.5 m r}}
- name: A star binds one figure, and words stay as printed
  input: {spell: Enchant Item, level: 2}
  expect: {values: {area: 1 O* and 2 spell, range: touch, duration: permanent, asPrinted: {has: duration}}}

- name: A spell that is spelled out needs its DR
  input: {spell: {path: air}}
  expect: {problem: input.spell.dr}
- name: A listed spell without a DR waits for the GM
  variants: [hedge-magic]
  actor: {spells: {Unravel: 1}}
  input: {spell: Unravel}
  expect: {status: awaiting-choice, needs: {choice: dr, who: gm}}
- name: And is then rolled against the answer
  variants: [hedge-magic]
  actor: {spells: {Unravel: 1}}
  input: {spell: Unravel}
  choices: {dr: 14}
  expect: {check: {total: 16, against: 15}}
