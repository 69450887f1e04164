description: Three small spells for village wizards, who may mumble their words without penalty.
