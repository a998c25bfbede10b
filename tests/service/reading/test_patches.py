import jsonpatch
from hypothesis import given, settings
from hypothesis import strategies as st

from service.reading.patches import patch

states = st.recursive(
    st.none() | st.integers(2, 4) | st.booleans() | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=8,
)


@settings(max_examples=300)
@given(states, states)
def test_a_patch_takes_one_state_to_the_next(before, after):
    before, after = {"board": before}, {"board": after}
    operations = list(patch(before, after))
    assert jsonpatch.apply_patch(before, operations) == after
    assert bool(operations) == (before != after)
