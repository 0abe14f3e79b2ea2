"""Pure rules: a state and a move give a new state and events, or a refusal."""
