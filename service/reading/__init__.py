"""Reading: states, events, replay frames and subscriptions, each for one viewer."""
