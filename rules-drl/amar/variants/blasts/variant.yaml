description: A fumble that wounds the caster wounds everyone, and hostility clings to the place.
