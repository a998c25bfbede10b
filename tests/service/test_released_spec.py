"""A client generated from the released spec goes on working."""

import pytest
import yaml

from service.api.openapi.spec import render
from service.api.routes import ROUTES
from tests.support.server import ROOT

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@pytest.fixture(scope="module")
def released():
    return yaml.load((ROOT / "tests/golden/1/openapi.yaml").read_text(encoding="utf-8"), LOADER)


def operations(spec):
    return {
        (path, method, each["operationId"], *each["tags"])
        for path, item in spec["paths"].items()
        for method, each in item.items()
    }


def test_every_operation_and_schema_keeps_its_name(released):
    today = yaml.load(render(ROUTES), LOADER)
    assert operations(released) <= operations(today)
    assert set(released["components"]["schemas"]) <= set(today["components"]["schemas"])
