import pytest
from threadpoolctl import threadpool_limits


@pytest.fixture(autouse=True, scope="module")
def one_blas_thread():
    """The label reader's products are so small that further threads would only spin."""
    with threadpool_limits(1, "blas"):
        yield
