"""How long the cups still need: solved exactly where their Markov chain is small enough, and sampled otherwise."""
