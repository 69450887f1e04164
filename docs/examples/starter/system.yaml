name: Starter
description: A d20 plus skill against a difficulty, with a cost and a chart of mishaps.
dangers: {mishap: Mishap}
examples:
  cast: {actor: {name: Mage, skill: 3}, input: {difficulty: 12}}
