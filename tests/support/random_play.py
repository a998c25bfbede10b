"""Moves chosen at random from `actions`."""

TEXT_FIELDS = ("text", "name", "trait")


def random_body(action, rng, write=lambda field: "ことば"):
    body = {field: write(field) for field in action["required"] if field in TEXT_FIELDS}
    if "ability" in action["required"]:
        body["ability"] = {field: write(f"ability.{field}") for field in ("name", "description", "stage1")}
    for field, values in action["choices"].items():
        if field == "props":
            body[field] = rng.sample(values, min(len(values), rng.randint(field in action["required"], 2)))
        else:
            body[field] = rng.choice(values)
    return body


def random_move(state_of, rng, write=lambda field: "ことば"):
    """(seat, command, body) for some seat, most often one that is waited for; None once the game is over."""
    state = state_of(0)
    if state["status"] not in ("lobby", "playing"):
        return None
    while True:
        anyone = [player["seat"] for player in state["players"]]
        seat = rng.choice(state["waiting_for"] if state["waiting_for"] and rng.random() < 0.85 else anyone)
        if actions := (state if seat == 0 else state_of(seat))["actions"]:
            agreeable = [action for action in actions if action["command"] in ("agree", "accept_harm", "end_battle")]
            action = rng.choice(agreeable if agreeable and rng.random() < 0.3 else actions)
            return seat, action["command"], random_body(action, rng, write)
