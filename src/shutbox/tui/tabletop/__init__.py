"""The box, the dice and the scores, as the table and the review both show them."""
