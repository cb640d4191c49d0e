import pytest

from tests.server.editor import Buffer, connect


@pytest.fixture(scope="session")
def shared_client():
    with connect(workspace={"configuration": True}) as client:
        yield client


@pytest.fixture
def client(shared_client):
    """One server serves most tests, as it serves many documents."""
    shared_client.shown.clear()
    shared_client.settings = lambda uri: None
    return shared_client


@pytest.fixture
def open_file(client, tmp_path):
    uris = []

    def open_file(text, name="文 書.md", language="markdown"):
        uris.append((tmp_path / name).as_uri())
        return Buffer(client, uris[-1], text, language)

    yield open_file
    for uri in uris:
        client.close(uri)
