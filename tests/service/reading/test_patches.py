import jsonpatch
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.table.differences import Revised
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


@given(st.sets(st.integers(0, 199), max_size=8), st.sets(st.integers(0, 199), max_size=8))
def test_ids_that_come_or_go_anywhere_in_a_long_list_take_an_operation_each(some, others):
    every, fewer, other = ([n for n in range(200) if n not in gone] for gone in ((), some, others))
    for before, after in ((every, fewer), (fewer, every), (fewer, other)):
        assert jsonpatch.apply_patch(before, list(patch(before, after))) == after
    assert len(list(patch(every, fewer))) == len(list(patch(fewer, every))) == len(some)


def test_a_change_among_many_things_is_found_wherever_it_lies():
    before = [{"used": False} for _ in range(200)]
    for index in range(200):
        after = [*before[:index], {"used": True}, *before[index + 1 :]]
        assert list(patch(before, after)) == [{"op": "replace", "path": f"/{index}/used", "value": True}]


class Untouchable(dict):
    def __eq__(self, other):
        raise AssertionError("compared")

    __ne__ = __eq__


def test_a_revised_list_is_not_gone_through_but_any_other_is():
    first = Revised([{"n": n} for n in range(50)], {})
    second = Revised(first, {7: {"n": -7}}, [{"n": 50}])
    rival = Revised(first, {9: {"n": -9}})
    for before, after in ((first, second), (second, first), (rival, second), (first, Revised(second, {}))):
        assert jsonpatch.apply_patch(list(before), list(patch(before, after))) == after
    first[3] = Untouchable()
    assert [each["path"] for each in patch(first, second)] == ["/7/n", "/50"]
