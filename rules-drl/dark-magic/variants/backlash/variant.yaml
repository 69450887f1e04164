description: The missing row 23 is a backlash that hurts and dazes everyone in the place.
