"""Data-parallel training, alone and under `mpirun`. tests/distributed has the engine's side."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import _dynet
import numpy as np
import pytest
from dynet import distributed

PROGRAM = """
import sys
import dynet as dy
import dynet.distributed as group

group.join()
model = dy.ParameterCollection()
words = model.add_lookup_parameters((10, 4), init=0.0)
trainer = dy.AdamTrainer(model, 0.1)
group.broadcast(model)
group.attach(trainer)
examples, batch = list(range(21))[group.rank() :: group.size()], 2 // group.size()
for first in range(0, len(examples), batch):
    dy.renew_cg()
    dy.esum([dy.pickneglogsoftmax(words[i * i % 10], i % 4) for i in examples[first : first + batch]]).backward()
    assert (group.rank(), first, sys.argv[2]) != (1, 5, "fails"), "a fault on one rank"
    trainer.update()
group.finish(trainer)
assert group.sum(len(examples)) == 21 and group.sum([1, group.rank()]).tolist() == [group.size(), group.size() - 1]
dy.save_checkpoint(sys.argv[1], model, trainer)
if group.rank() == 0:
    print(*words.as_array().flat)
"""
# Open MPI's settings for a machine on which the tests are root, and share few cores.
SETTINGS = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_rmaps_base_oversubscribe": "1",
    "OMPI_MCA_mpi_yield_when_idle": "1",
    "OMPI_MCA_pml": "ob1",
}


def job(*launcher, path, fate=""):
    command = [*launcher, sys.executable, "-c", PROGRAM, path, fate or "ends"]
    return subprocess.run(command, capture_output=True, text=True, timeout=100, env=os.environ | SETTINGS)


def test_a_group_of_one_sums_to_what_it_was_given():
    distributed.join()
    assert (distributed.rank(), distributed.size(), distributed.bytes_contributed()) == (0, 1, 0)
    assert distributed.sum(3) == 3 and isinstance(distributed.sum(np.float32(3)), float)
    matrix = np.arange(6).reshape(2, 3).T
    assert distributed.sum(matrix).tolist() == matrix.tolist()
    for call in (distributed.sum, distributed.attach, distributed.finish, distributed.broadcast):
        with pytest.raises(TypeError):
            call(None)


@pytest.mark.skipif(not shutil.which("mpirun"), reason="there is no MPI")
def test_processes_under_mpirun_train_as_one_and_end_together(tmp_path):
    assert (Path(_dynet.__file__).parent / "libdynet_mpi.so").exists()
    alone, pair = job(path=tmp_path / "alone"), job("mpirun", "-n", "2", path=tmp_path / "pair")
    assert (alone.returncode, pair.returncode) == (0, 0), alone.stderr + pair.stderr
    weights = np.array(alone.stdout.split(), float)
    assert abs(weights).max() > 0.1
    np.testing.assert_allclose(np.array(pair.stdout.split(), float), weights, atol=1e-5)

    failed = job("mpirun", "-n", "2", path=tmp_path / "failed", fate="fails")
    assert failed.returncode == 1 and "a fault on one rank" in failed.stderr
