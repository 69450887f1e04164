name: Emberward
description: Spell slots, upcasting, and a save for each target.
examples:
  burst:
    actor: {name: Ilse, slots: {"2": 1}}
    input: {level: 2}
    others:
      - {as: target, sheet: {name: Guard, reflex: 1}}
      - {as: target, sheet: {name: Guard, reflex: 5}}
