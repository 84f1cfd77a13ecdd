import pytest

from support.folder import Folder


@pytest.fixture
def ttt(tmp_path):
    """ttt in an empty folder."""
    return Folder(tmp_path / "folder")
