"""Real true-or-false questions to practise on, and a player's round of them."""
