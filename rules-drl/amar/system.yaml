name: Amar
description: Spells, miracles, rituals and alchemy, all on the open-ended O6.
credit: After the chapter "Magick" of the Amar RPG wiki (d6gaming.org), by Geir Isene, Bent Brakas and contributors, CC BY-SA 4.0.
dangers: {dead: Death, fumble: Fumble}
examples:
  cast:
    actor: {name: Ilse, aptitude: 5, endurance: 4, lores: {heat: 7}, spells: {Sweat: 3}}
    input: {spell: Sweat, level: 2}
    others: [{as: unwilling, sheet: {name: Troll, aptitude: 1, endurance: 4}}]
  pray:
    actor: {name: Orm, cultRank: priest, cultStanding: 8, aptitude: 4}
    input: {dr: 12, god: Ikalio, domainModifier: -2}
  deed:
    actor: {name: Orm, cultRank: priest, cultStanding: 8}
    input: {deed: great deed}
  advance-rank:
    actor: {name: Orm, cultRank: initiate, cultStanding: 11}
    input: {actDone: true, yearsInRank: 6}
  ritual:
    actor: {name: Gudrun, ritualLore: 5}
    input: {ritual: Blind Curse, writtenFormula: true}
    others: [{as: unaware, sheet: {name: Troll, aptitude: 1, endurance: 7}}]
  brew:
    actor: {name: Gudrun, alchemyLore: 7}
    input: {recipe: Potion of Healing, ingredients: [yarrow, copper kettle*]}
  drink:
    actor: {name: Gudrun, items: [{name: Bear Potion, keeps: 1 year}]}
    input: {potion: Bear Potion}
  give-item:
    actor: {name: Gudrun}
    input: {item: Potion of Healing}
  deliver-touch:
    actor: {name: Ilse, unarmed: 4, held: {name: Detect Magic, level: 1, until: 12}}
    input: {defense: 9}
  break-concentration:
    actor: {name: Ilse, effects: [{name: Burn, kind: active spell, until: 24}]}
  order-spells:
    actor: {name: Ilse, awareness: 6}
    others: [{as: casting, sheet: {name: Gudrun, awareness: 5}}]
  contest-control:
    actor: {name: Ilse, spells: {Tornado: 3}}
    input: {spell: Tornado, holder: Ilse}
    others: [{as: contesting, sheet: {name: Gudrun, spells: {Tornado: 4}}}]
  detect:
    actor: {name: Ilse, aptitude: 5}
    input: {dr: 9}
  see-mana:
    actor: {name: Ilse, aptitude: 13}
    input: {searching: true, dr: 15}
  see-through:
    actor: {name: Ilse, awareness: 6}
    input: {dr: 8, level: 2}
  manifest:
    actor: {name: The grey lady, aptitude: 6, disembodied: true}
    input: {ability: whisper}
  learn-spell:
    actor: {name: Ilse, aptitude: 5}
    input: {spell: Icebolt}
  learn-lore:
    actor: {name: Ilse, lores: {water: 8}}
    input: {path: ice, basic: water}
  wound:
    actor: {name: Ilse, bodyPoints: 8}
    input: {points: 4}
  heal:
    actor: {name: Ilse, bodyPoints: 4, maxBodyPoints: 8}
    input: {points: 3}
  end-effect:
    actor: {name: Ilse, effects: [{name: thirsty, kind: penalty, amount: -2}]}
    input: {name: thirsty}
  start-rounds:
    actor: {name: Ilse}
  next-round:
    actor: {name: Ilse}
    world: {round: 1}
  end-rounds:
    actor: {name: Ilse}
    world: {round: 3}
  pass-time:
    input: {span: 3 rounds}
  rest:
    actor: {name: Ilse, aptitude: 1, maxAptitude: 5}
    input: {span: 8 hours}
  hide-effect:
    actor: {name: Ilse, effects: [{name: cursed}]}
    input: {name: cursed}
  reveal-effect:
    actor: {name: Ilse, effects: [{name: cursed, hidden: true}]}
    input: {name: cursed}
  status:
    actor: {name: Ilse, busy: {name: Bear Potion, until: 3600}}
  check-sheet:
    actor: {name: Ilse, aptitude: 6, maxAptitude: 5}
retired:
  "The summary says how many of several targets resisted": "Name the rule \"The summary names those who resist\" instead."
  "The caster falls unconscious": "Edit the cells of coma, collapse and faint in charts/fumbles.csv; a dash empties one."
  "Pain keeps the caster from sleep": "Edit the cells of sleepless in charts/fumbles.csv; a dash empties one."
  "The magick wounds the caster": "Edit the cells of wound in charts/fumbles.csv; a dash empties one."
  "Those around turn hostile": "Edit the cells of hostility in charts/fumbles.csv; a dash empties one."
  "The caster is confused": "Edit the cells of confusion in charts/fumbles.csv; a dash empties one."
  "The caster forgets every spell": "Edit the cells of amnesia in charts/fumbles.csv; a dash empties one."
  "The caster falls and drops everything": "Edit the cells of dizziness in charts/fumbles.csv; a dash empties one."
  "Thirst hinders the caster until it is slaked": "Edit the cells of thirst in charts/fumbles.csv; a dash empties one."
  "The amount rolled is the row's time, at least 1": "Edit the cells of coma, collapse, sleepless, faint, confusion and amnesia in charts/fumbles.csv; a dash empties one."
