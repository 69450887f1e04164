- given:
    action: ritual
    actor: {name: Gudrun, aptitude: 2, ritualLore: 4}
    input: {ritual: Blind Curse}
    rolls: {check: [4]}

- name: A ritual reaches its DR, spends nothing, and has its printed figures
  others: [{as: willing, sheet: {endurance: 9}}]
  expect:
    outcome: success
    actor: {aptitude: 2}
    values: {castingTime: 10 minutes, duration: 1 month, range: 1 km, area: 1 creature}
    others: [{sheet: {effects: [{name: Blind Curse}]}}]
- name: One short fails
  rolls: {check: [3]}
  expect: {outcome: failure}
- name: The written formula helps, and Magick Defense hinders
  input: {writtenFormula: true}
  others: [{as: unaware, sheet: {endurance: 6}}]
  expect: {check: {against: 7}}
- name: A ritual has no criticals
  rolls: {check: [6, 6, 1]}
  expect: {tags: [], draws: []}
- name: Starred ingredients are kept, and counted ones run down, even on a failure
  actor: {supplies: {nightshade: 1, mirror: 1}}
  input: {ingredients: [Nightshade, mirror*, water]}
  rolls: {check: [2]}
  expect: {values: {usedUp: {has: water}, reusable: [mirror]}, actor: {supplies: {nightshade: 0, mirror: 1}}}
- name: Without a counted ingredient there is no ritual
  actor: {supplies: {nightshade: 0}}
  input: {ingredients: [nightshade]}
  expect: {status: refused, summary: {has: run out}}
- name: A stray entry is marked
  input: {ritual: unequally buffing}
  expect: {notes: {has: {text: {has: unofficial}}}}

- given:
    action: brew
    actor: {name: Gudrun, alchemyLore: 11}
    world: {time: 60}
    rolls: {check: [4]}

- name: A potion goes on the shelf
  input: {recipe: Potion of Healing}
  expect: {values: {makingTime: 1 hour, mana: null}, actor: {items: [{name: Potion of Healing, madeAt: 3660, keeps: 1 month}]}}
- name: An item takes a week and holds half its DR in mana
  input: {recipe: Crystal of Spell Storing}
  expect: {values: {makingTime: 1 week, mana: 7.5}}
- name: A failure makes nothing
  input: {recipe: Crystal of Spell Storing}
  rolls: {check: [3]}
  expect: {outcome: failure, actor: {items: []}}
- name: The bow cannot be made
  input: {recipe: the bow of infinite arrwos}
  expect: {status: refused}

- given:
    actor: {name: Gudrun, items: [{name: Potion of Healing, madeAt: 0}]}

- name: A potion keeps for its time
  action: pass-time
  input: {span: 1 month}
  expect: {actor: {items: [{strength: full}]}, notes: {lacks: {kind: gm}}}
- name: Then weakens
  action: pass-time
  input: {span: 31 days}
  expect: {actor: {items: [{strength: weakening}]}, notes: {has: {kind: gm}}}
- name: And at twice its time is useless
  action: pass-time
  input: {span: 2 months}
  expect: {actor: {items: [{strength: useless}]}}
- name: The oldest is drunk, and works for an hour
  action: drink
  actor: {items: [{name: Bear Potion, madeAt: 5}, {name: Bear Potion, madeAt: 2}, {name: Bear Potion, madeAt: 2}]}
  input: {potion: bear potion}
  expect: {actor: {items: [{madeAt: 5}, {madeAt: 2}], effects: [{name: Bear Potion, until: 3600}]}}
- name: A useless one does nothing good
  action: drink
  world: {time: 5184000}
  input: {potion: Potion of Healing}
  expect: {outcome: failure, actor: {items: [], effects: []}, notes: {has: {text: {has: poisonous}}}}
- name: Nobody drinks what they lack
  action: drink
  input: {potion: Bear Potion}
  expect: {status: refused}
