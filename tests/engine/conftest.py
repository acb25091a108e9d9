import pytest


@pytest.fixture
def plain_environment():
    """The engine reads no files and no settings, so its tests can do without the usual set-up."""
