name: Neon Hex
description: A pool of hits, with glitches and drain.
dangers: {glitch: Glitch}
examples:
  hex: {actor: {sorcery: 3, will: 2}, input: {force: 2}}
