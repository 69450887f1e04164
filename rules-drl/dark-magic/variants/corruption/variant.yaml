description: Defiling stains the caster. Every third point of corruption takes 1 off all magic.
