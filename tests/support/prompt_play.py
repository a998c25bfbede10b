"""Moves made from a prompt alone, with no knowledge of any command or field."""


def body_for(move, rng, write):
    body = {}
    for field in move["fields"]:
        if not field["required"] and rng.random() < 0.4:
            continue
        if field["kind"] == "text":
            value = write(field)
        else:
            values = [option["value"] for option in field["options"]]
            value = rng.choice(values) if field["kind"] == "one" else rng.sample(values, min(len(values), 2))
        *outer, name = field["name"].split(".")
        (body.setdefault(outer[0], {}) if outer else body)[name] = value
    return body


def prompted_move(prompts, rng, write=lambda field: "ことば"):
    """(seat, command, body) from the prompts by seat: most often the first move of a seat that is needed."""
    playable = {seat: [move for move in prompt["moves"] if not move["table"]] for seat, prompt in prompts.items()}
    urgent = [seat for seat, prompt in prompts.items() if prompt["urgent"]]
    if not urgent:
        return None
    seat = rng.choice(urgent if rng.random() < 0.8 else [seat for seat, moves in playable.items() if moves])
    move = playable[seat][0] if rng.random() < 0.4 else rng.choice(playable[seat])
    return seat, move["command"], body_for(move, rng, write)
