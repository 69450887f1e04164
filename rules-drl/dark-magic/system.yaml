name: Dark Magic
description: Tattooed spells that feed on the life around the caster. Defile for more power, and risk a mishap.
credit: After the chapter "Dark Magic" of F.R.O.T.H. (Fantasy Rules of the House), by TaTooKa.
dangers: {defeated: Defeat, mishap: Mishap, world-ending: End of the world}
examples:
  cast:
    actor: {name: Vesna, level: 1, sorcery: 3}
    input: {difficulty: medium, defiling: local}
  ritual:
    actor: {name: Vesna, level: 1, sorcery: 3}
    input: {purpose: wake the drowned bell, difficulty: hard, conditions: [time, sacrifice]}
  devise-spell:
    actor: {name: Vesna}
  tattoo:
    actor: {name: Vesna, sorcery: 3}
    input: {spell: Revealing Shadow}
  gain-condition:
    actor: {name: Vesna}
    input: {name: winded, tier: mild, untilRest: true}
  harm:
    actor: {name: Vesna}
    input: {points: 4}
  heal:
    actor: {name: Vesna, hitPoints: 4}
    input: {points: 3}
  end-effect:
    actor: {name: Vesna, effects: [{name: glowing}]}
    input: {name: glowing}
  pass-time:
    actor: {name: Vesna, hitPoints: 4}
    input: {span: 3 hours}
  rest:
    actor: {name: Vesna, hitPoints: 4, effects: [{name: gibberish, endsAtRest: true}]}
    input: {span: 2 hours}
  hide-effect:
    actor: {name: Vesna, effects: [{name: cursed}]}
    input: {name: cursed}
  reveal-effect:
    actor: {name: Vesna, effects: [{name: cursed, hidden: true}]}
    input: {name: cursed}
  status:
    actor: {name: Vesna, hitPoints: 0}
  check-sheet:
    actor: {name: Vesna, hitPoints: 30}
retired:
  "Gibberish lasts until rest": "Edit the cells of gibberish in charts/mishaps.csv; a dash empties one."
  "A glow stays on the caster": "Edit the cells of glow in charts/mishaps.csv; a dash empties one."
  "Foul weather follows the caster until rest": "Edit the cells of weather in charts/mishaps.csv; a dash empties one."
  "A fire marks the place": "Edit the cells of fire in charts/mishaps.csv; a dash empties one."
  "A beacon marks the place": "Edit the cells of beacon in charts/mishaps.csv; a dash empties one."
  "An animal part lasts until rest": "Edit the cells of animal-part in charts/mishaps.csv; a dash empties one."
  "The caster's body is swapped until rest": "Edit the cells of body-swap in charts/mishaps.csv; a dash empties one."
  "Speech means nothing until rest": "Edit the cells of lost-words in charts/mishaps.csv; a dash empties one."
  "A limb is stone until rest": "Edit the cells of stone-limb in charts/mishaps.csv; a dash empties one."
  "A broken item waits to be mended or refilled": "Edit the cells of broken-item in charts/mishaps.csv; a dash empties one."
  "The earthquake hinders everyone while it lasts": "Edit the cells of earthquake in charts/mishaps.csv; a dash empties one."
  "The place becomes a nega-zone": "Edit the cells of nega-zone in charts/mishaps.csv; a dash empties one."
  "A horror is loose in the place": "Edit the cells of horror in charts/mishaps.csv; a dash empties one."
  "A tear in reality never closes": "Edit the cells of tear in charts/mishaps.csv; a dash empties one."
