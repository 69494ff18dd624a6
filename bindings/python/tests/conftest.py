import dynet_config
import pytest

dynet_config.set(random_seed=1)


@pytest.fixture(autouse=True)
def fresh_start(tmp_path, monkeypatch):
    import dynet

    monkeypatch.chdir(tmp_path)
    dynet.renew_cg()
    dynet.reset_random_seed(1)
