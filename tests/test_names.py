import ast
from collections import Counter

from tests.support.server import ROOT


def test_no_two_types_share_a_name():
    trees = (ast.parse(path.read_bytes()) for top in ("domain", "service") for path in (ROOT / top).rglob("*.py"))
    nodes = [node for tree in trees for node in tree.body]
    names = [node.name for node in nodes if isinstance(node, ast.ClassDef)]
    assigned = (getattr(node.targets[0], "id", "") for node in nodes if isinstance(node, ast.Assign))
    names += [name for name in assigned if name[:1].isupper() and not name.isupper()]  # the aliases
    assert [name for name, count in Counter(names).items() if count > 1 and not name.startswith("_")] == []
