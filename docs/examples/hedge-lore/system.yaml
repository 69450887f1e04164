name: Hedge Lore
description: Percentile dice under a skill, with miscast charts that lead on to each other.
dangers: {miscast: Miscast}
examples:
  charm: {actor: {lore: 45}, input: {ease: 10}}
