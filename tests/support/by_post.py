"""Players who look at a game only when they are called."""

from tests.support.prompt_play import body_for


def visit(look, send, rng):
    """Moves for as long as the prompt is urgent, and now and then takes a move back. Gives how many it sent."""
    sent = 0
    while (prompt := look())["urgent"]:
        moves = [move for move in prompt["moves"] if not move["table"]]
        move = moves[0] if rng.random() < 0.5 else rng.choice(moves)
        send(move["command"], body_for(move, rng, lambda field: "ことば"))
        sent += 1
        if rng.random() < 0.1 and any(move["command"] == "take_back" for move in look()["moves"]):
            send("take_back", {})
    return sent
