name: Nightjar
description: The highest die of a pool decides.
examples:
  beckon: {actor: {attune: 3}}
