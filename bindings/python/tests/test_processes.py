"""What needs a process of its own: start-up, and files from or for another `dynet`."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import dynet
import pytest
import record

EXCHANGE = record.HERE / "exchange.py"
DRAW = "print(dy.Model().add_parameters(1).as_array()[0])"


def run(*arguments, python=sys.executable):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH" or python == sys.executable}
    return subprocess.run([python, *arguments], capture_output=True, text=True, timeout=100, env=environment)


def output(*arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def numbers(words):
    return [float(word) for word in words]


def test_flags_are_read_and_stay():
    flags = ["--dynet_seed=5", "--other", "--dynet-weight-decay", "0.25", "--dynet-mem", "1,1,1,1"]
    program = "from dynet import *; print(get_random_seed(), Model().get_weight_decay(), np.__name__, *sys.argv[1:])"
    assert output("-c", program, *flags, "--dynet-viz") == ["5", "0.25", "numpy", *flags]


def test_only_reading_have_cuda_asks_for_a_gpu():
    program = """from _dynet import _abi
_abi.HasCuda = lambda: print("asked")
import dynet
print("imported")
from dynet import *
"""
    assert output("-c", program)[:2] == ["imported", "asked"]


def test_every_way_to_start_gives_the_seed():
    by_flag = output("-c", f"import _dynet as dy; dy.ConstInitializer(1); dy.init(); {DRAW}", "--dynet-seed", "5")
    config = """import dynet_config as c
assert c.get() is None and c.gpu() is None
c.set(mem=64, random_seed=5, gpu_mask=[1]); c.set_gpu(False)
assert c.gpu() is False and c.get()["requested_gpus"] == 1 and c.get()["autobatch"] == 0
import dynet as dy
"""
    params = """import _dynet as dy, dynet_config as c
c.set(); p = dy.DynetParams(); p.from_args(); p.from_config(c.get()); p.set_random_seed(5); p.set_mem(9)
p.set_autobatch(0); p.set_profiling(0); p.set_weight_decay(0); p.set_shared_parameters(0); p.set_requested_gpus(0)
p.set_cpu_mode(); dy.init_from_params(p); p.set_random_seed(6); p.init()
import dynet
"""
    assert output("-c", config + DRAW, "--dynet-seed", "6") == output("-c", params + DRAW) == by_flag


@pytest.mark.parametrize(
    ("program", "flags", "error"),
    [
        ("import dynet", ["--dynet-gpu"], "RuntimeError"),
        ("import dynet", ["--dynet-devices", "GPU:0"], "RuntimeError"),
        ("import dynet", ["--dynet-seed"], "ValueError"),
        ("import _dynet; _dynet.zeros(1)", [], "RuntimeError"),
    ],
)
def test_a_bad_start_is_an_exception(program, flags, error):
    done = run("-c", program, *flags)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith(error)


START_DAEMON = """import dynet as dy, os, signal, threading, time
started, model = threading.Event(), dy.Model()
matrix = model.add_parameters((200, 200))
class Sleeping(dy.CustomOperation):
    def forward(self, xs): started.set(); time.sleep(0.001); return xs[0]
    def backward(self, xs, y, dy, i): return dy
class Blocked(Sleeping):
    def backward(self, xs, y, dy, i): started.set(); threading.Event().wait()
    def forward(self, xs): return xs[0]
class SlowExit:
    def __del__(self, sleep=time.sleep): sleep(0.05)
def work():
    while True:
        dy.renew_cg(); {}; started.set()
threading.Thread(target=work, daemon=True).start(); started.wait()
"""
DAEMON_WORK = ["(matrix * matrix).forward()", "dy.sum_elems(Sleeping()(matrix * matrix)).backward()"]


@pytest.mark.parametrize("work", [*DAEMON_WORK, "dy.renew_cg(True); Sleeping()(matrix)"])
def test_the_process_ends_while_a_daemon_thread_computes(work):
    # The daemon thread asks for the GIL while the interpreter is being finalised.
    assert output("-c", START_DAEMON.format(work) + "dy.slow_exit = SlowExit(); print('done')") == ["done"]


@pytest.mark.parametrize("work", [*DAEMON_WORK, "dy.sum_elems(Blocked()(matrix)).backward()"])
def test_a_child_trains_after_a_fork_during_an_evaluation(work):
    program = """
for _ in range(5):
    time.sleep(0.002)
    if os.fork() == 0:
        signal.alarm(20)
        own = dy.Model(); weight = own.add_parameters(1, 1)
        dy.square(weight).backward(); dy.SimpleSGDTrainer(own, 0.25).update()
        print(weight.value(), flush=True); os._exit(0)
    os.wait()
"""
    assert output("-c", START_DAEMON.format(work) + program) == ["0.5"] * 5


def test_the_module_can_be_imported_again():
    program = """import sys, unittest.mock, numpy
with unittest.mock.patch.dict(sys.modules):
    import dynet as first
    weight = first.Model().add_parameters(1, 3)
    weight.tensor_value()
import dynet as dy
print(dy is first, isinstance(weight.tensor_value(), dy.Tensor), (weight * dy.Model().add_parameters(1, 2)).value())"""
    assert output("-c", program) == ["False", "True", "6.0"]


def test_a_pickle_loads_in_a_process_that_has_not_imported_dynet():
    model = dynet.Model()
    Path("model").write_bytes(pickle.dumps((model, model.add_parameters(1, 3))))
    assert output("-c", "import pickle; print(pickle.load(open('model', 'rb'))[1].value())") == ["3.0"]


def test_files_saved_by_dynet38_load():
    saved = record.HERE / "saved"
    assert numbers(output(EXCHANGE, "load", saved)) == pytest.approx(
        numbers(Path(f"{saved}.txt").read_text().split()), abs=1e-5
    )


@pytest.mark.skipif("DYNET38_PYTHON" not in os.environ, reason="DYNET38_PYTHON names no interpreter that has dynet38")
def test_dynet38_loads_saved_files():
    ours = output(EXCHANGE, "save", "ours")
    assert numbers(output(EXCHANGE, "load", "ours", python=os.environ["DYNET38_PYTHON"])) == pytest.approx(
        numbers(ours), abs=1e-5
    )
