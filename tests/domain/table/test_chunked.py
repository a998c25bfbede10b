import random

import pytest

from domain.table.chunked import Chunked
from domain.table.differences import differences


@pytest.mark.parametrize("removals", [0, 0.1, 0.45])
def test_every_version_reads_as_a_list_would_and_knows_where_it_differs_from_any_other(removals):
    rng, versions = random.Random(0), [(Chunked(), [])]
    for number in range(500):
        chunked, plain = versions[-1]
        index, roll = rng.randrange(len(plain) or 1), rng.random()
        if plain and roll < removals:
            versions.append((chunked.without(index - len(plain)), plain[:index] + plain[index + 1 :]))
        elif plain and roll > 0.9:
            versions.append((chunked.replacing(index, number), [*plain[:index], number, *plain[index + 1 :]]))
        else:
            versions.append((chunked.plus(number), [*plain, number]))
    for chunked, plain in versions:
        other, other_plain = rng.choice(versions)
        assert list(chunked) == [chunked[n] for n in range(len(chunked))] == plain
        assert (chunked == other, chunked == Chunked(tuple((each,) for each in plain))) == (plain == other_plain, True)
        differing = {n for n, (a, b) in enumerate(zip(plain, other_plain, strict=False)) if a != b}
        found = set(differences(chunked, other))
        assert differing <= found <= (set(range(min(len(plain), len(other_plain)))) if removals else differing)
        with pytest.raises(IndexError):
            chunked[len(plain)]
