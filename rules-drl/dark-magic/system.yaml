name: Dark Magic
description: Tattooed spells that feed on the life around the caster. Defile for more power, and risk a mishap.
credit: After the chapter "Dark Magic" of F.R.O.T.H. (Fantasy Rules of the House), by TaTooKa.
examples:
  cast:
    actor: {name: Vesna, level: 1, sorcery: 3}
    input: {difficulty: medium, defiling: local}
