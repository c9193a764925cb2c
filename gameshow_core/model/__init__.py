"""What every show is made of: parameters, rules, a solver, and attitudes to risk."""
