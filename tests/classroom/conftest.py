import pytest

from tests.support.school import Teacher


@pytest.fixture
def teacher(db):
    return Teacher()
