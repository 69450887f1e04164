name: Wildfire
description: Two exploding dice, and a failure that can be pushed.
dangers: {backlash: Backlash}
examples:
  channel: {actor: {arcana: 4}, choices: {push: "yes"}}
