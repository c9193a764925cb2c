"""The paper's other models of a contestant (its sections 5 and 8 to 10)."""
