"""Runs the snippets of cases.txt, and as a program records what the importable `dynet` gives for them.

Usage: PYTHON record.py > recorded.jsonl, where PYTHON has dynet38. It needs nothing else.
"""

import ast
import inspect
import json
import os
import pickle
import signal
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

HERE = Path(__file__).resolve().parent


def snippets() -> list[str]:
    return [line for line in (HERE / "cases.txt").read_text().splitlines() if line and not line.startswith("#")]


def fixtures(dy: Any) -> dict[str, Any]:
    """What a snippet may name. All of it is the same in every run."""
    dy.renew_cg()
    dy.reset_random_seed(7)

    def grid(*shape: int) -> Any:
        return (np.arange(np.prod(shape)).reshape(shape) * 7 % 11 + 1) / 13

    def tensor(*shape: int, batched: bool = False) -> Any:
        return dy.inputTensor(grid(*shape), batched=batched)

    def slope(operation: Any, x: Any, *rest: Any, **options: Any) -> Any:
        y = operation(x, *rest, **options)
        dy.sum_batches(dy.squared_norm(y)).backward(full=True)
        return y, x.gradient()

    def run(builder: Any, steps: int = 2) -> Any:
        return builder.initial_state().add_inputs([tensor(3) * t for t in range(1, steps + 1)])[-1]

    def train(trainer: Any, steps: int = 3) -> Any:
        for _ in range(steps):
            dy.renew_cg()
            dy.squared_norm(names["W"] * names["E"][1]).backward()
            trainer.update()
        return names["W"].as_array(), names["E"].as_array()

    def listing(collection: Any) -> Any:
        return [(p.name(), p.shape()) for p in collection.parameters_list() + collection.lookup_parameters_list()]

    def headers(path: str) -> list[str]:
        return [line for line in Path(path).read_text().splitlines() if line.startswith("#")]

    pc = dy.ParameterCollection()
    names = {
        **{"dy": dy, "np": np, "pickle": pickle, "Path": Path, "pc": pc},
        **{function.__name__: function for function in (grid, tensor, slope, run, train, listing, headers)},
        "W": pc.add_parameters((2, 3), name="W"),
        "E": pc.add_lookup_parameters((4, 3), name="E"),
        "v": tensor(3),
        "w": dy.inputVector([0.5, -1.5, 2.25]),
        "m": tensor(2, 3),
        "vb": tensor(3, 2, batched=True),
    }
    return names


def describe(value: Any, dy: Any) -> Any:
    """As JSON that keeps the types."""
    kind = type(value).__name__
    if isinstance(value, dy.Expression):
        return {kind: [describe(value.dim(), dy), value.vec_value()]}
    if isinstance(value, np.ndarray):
        return {kind: [str(value.dtype), list(value.shape), value.ravel().tolist()]}
    if isinstance(value, np.generic):
        return {kind: value.item()}
    if isinstance(value, list | tuple):
        return {kind: [describe(item, dy) for item in value]}
    if isinstance(value, dict):
        return {kind: {key: describe(item, dy) for key, item in value.items()}}
    return value if isinstance(value, int | float | str | None) else {"instance": kind}


def outcome(snippet: str, dy: Any) -> Any:
    """The value of the snippet's last statement, or its exception's class. It may write to the current directory."""
    *statements, last = ast.parse(snippet).body
    assert isinstance(last, ast.Expr)
    names = fixtures(dy)
    try:
        exec(compile(ast.Module(statements, []), "snippet", "exec"), names)
        return describe(eval(compile(ast.Expression(last.value), "snippet", "eval"), names), dy)
    except Exception as error:
        return {"raises": type(error).__name__}


def parameters(function: Any) -> list[Any]:
    """A name, or a name and its default."""
    found = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    return [p.name if p.default is p.empty else [p.name, p.default] for p in found]


def surface(dy: Any) -> dict[str, Any]:
    """Every public function and method with its parameters, and other public names with null."""
    members = {name: item for name, item in vars(sys.modules["_dynet"]).items() if not name.startswith("__")}
    for name, item in list(members.items()):
        if isinstance(item, type):
            members |= {f"{name}.{key}": getattr(item, key) for key in vars(item) if not key.startswith("_")}
    return {name: parameters(item) if inspect.isroutine(item) else None for name, item in sorted(members.items())}


def main() -> None:
    import dynet_config

    dynet_config.set(mem=16)
    import dynet

    output = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    for name, signature in surface(dynet).items():
        print(json.dumps({"name": name, "parameters": signature}), file=output)
    for snippet in snippets():
        with tempfile.TemporaryDirectory() as directory:
            # A process each, since some errors end DyNet's.
            if os.fork() == 0:
                signal.alarm(10)
                os.chdir(directory)
                found = json.loads(json.dumps(outcome(snippet, dynet)), parse_float=lambda x: float(f"{float(x):.6g}"))
                print(json.dumps({"snippet": snippet, "gives": found}, separators=(",", ":")), file=output)
                os._exit(0)
            if os.wait()[1] != 0:
                print(json.dumps({"snippet": snippet, "gives": "the process ends"}), file=output)


if __name__ == "__main__":
    main()
