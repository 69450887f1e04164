name: Amar
description: Spells, miracles, rituals and alchemy, all on the open-ended O6.
credit: After the chapter "Magick" of the Amar RPG wiki (d6gaming.org), by Geir Isene, Bent Brakas and contributors, CC BY-SA 4.0.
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
