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
  end-effect:
    actor: {name: Vesna, effects: [{name: glowing}]}
    input: {name: glowing}
  pass-time:
    actor: {name: Vesna, hitPoints: 4}
    input: {span: 3 hours}
  rest:
    actor: {name: Vesna, hitPoints: 4, effects: [{name: gibberish, endsAtRest: true}]}
    input: {span: 2 hours}
