from tests.cli.conftest import environment, project

__all__ = ["environment", "project"]
