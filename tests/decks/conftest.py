from tests.views.conftest import sit

__all__ = ["sit"]
