"""Installing clients leaves this distribution in place. Empty wheels stand for it, for DyNet and for the clients."""

import importlib.metadata
import os
import re
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def write_metadata(write, name, version, *requirements):
    lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    lines += [f"Requires-Dist: {requirement}" for requirement in requirements]
    files = {"METADATA": "\n".join(lines), "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any"}
    for file_name, text in (files | {"RECORD": ""}).items():
        write(f"{name}-{version}.dist-info/{file_name}", text)


def write_wheel(name, version, *requirements):
    with zipfile.ZipFile(f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        write_metadata(wheel.writestr, name, version, *requirements)


@pytest.fixture(scope="module")
def version(tmp_path_factory):
    directory = tmp_path_factory.mktemp("metadata")
    program = f"import scikit_build_core.build as backend; backend.prepare_metadata_for_build_wheel({str(directory)!r})"
    run(sys.executable, "-c", program, cwd=ROOT)
    return next(importlib.metadata.distributions(path=[str(directory)])).version


@pytest.fixture
def list_installed(version):
    """Makes an environment that has this distribution, and wheels of DyNet's releases beside it."""
    venv.create("environment", symlinks=True)
    site = next(Path("environment").glob("lib/*/site-packages"))
    (site / f"dynet-{version}.dist-info").mkdir()
    write_metadata(lambda name, text: (site / name).write_text(text), "dynet", version)
    for name, release in ("dynet", "2.1"), ("dynet", "2.1.2"), ("dynet38", "2.2"), ("other", "1"):
        write_wheel(name, release)
    return lambda: {each.name: each.version for each in importlib.metadata.distributions(path=[str(site)])}


def test_pip_keeps_the_distribution(version, list_installed):
    write_wheel("client", "1", "dyNET==2.1.2", "dynet>=2.0")
    pip = [sys.executable, "-m", "pip", "--isolated", "--python", "environment", "install", "--no-index", "-f", "."]
    run(*pip, "-U", "dynet")
    run(*pip, "client")
    assert list_installed() == {"dynet": version, "client": "1"}


def test_the_documented_command_installs_a_client_that_pins_dynet(version, list_installed):
    write_wheel("client", "1", "dyNET==2.1", "DyNet38", "other")
    command = re.search(r"^.*--excludes.*$", (ROOT / "docs/python.md").read_text(), re.MULTILINE)[0]
    variables = {"PATH": f"{Path(sys.executable).parent}:{os.defpath}", "VIRTUAL_ENV": "environment", "UV_OFFLINE": "1"}
    run("bash", "-c", command.replace("PACKAGE", "--no-cache --no-index -f . client"), env=variables)
    assert list_installed() == {"dynet": version, "client": "1", "other": "1"}
