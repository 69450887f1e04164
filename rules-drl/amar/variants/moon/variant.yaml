description: The moon sways magick. A full moon gives +1 on spells, and a new moon -1.
