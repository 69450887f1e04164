description: A spell's critical always works and its fumble always fails, as the authors rule for other rolls.
