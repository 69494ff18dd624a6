"""Programs outside the tree build against an installed, then moved, copy: both libraries, by pkg-config and by CMake.

Usage: install.py BUILD_DIRECTORY
"""

import os
import shlex
import sys
import tempfile
from pathlib import Path

from support import CC, CMAKE, CXX, run

C_PROGRAM = """
#include <dynet_c/api.h>
int main(void) {
  dynetDynetParams_t *settings;
  dynetComputationGraph_t *graph;
  dynetExpression_t *x;
  const dynetTensor_t *value;
  float number;
  return dynetCreateDynetParams(&settings) || dynetInitialize(settings) || dynetCreateComputationGraph(&graph) ||
         dynetApplyInputScalar(graph, 3, NULL, &x) || dynetGetExpressionValue(x, &value) ||
         dynetEvaluateTensorAsScalar(value, &number) || number != 3;
}
"""
# The C call succeeds only if both interfaces have one engine, which the C++ call has started.
MIXED_PROGRAM = """
#include <dynet/expr.h>
#include <dynet_c/api.h>
int main(int argc, char** argv) {
  dynet::initialize(argc, argv);
  dynet::ComputationGraph graph;
  dynetComputationGraph_t* other;
  return dynet::as_scalar((dynet::input(graph, 3.0F) * 2.0F).value()) != 6 || dynetCreateComputationGraph(&other);
}
"""
PROJECT = """
cmake_minimum_required(VERSION 3.22)
project(client C CXX)
find_package(dynet REQUIRED)
add_executable(dynet_c_client client.c)
target_link_libraries(dynet_c_client dynet::dynet_c)
add_executable(dynet_client client.cc)
target_link_libraries(dynet_client dynet::dynet)
"""

(build,) = sys.argv[1:]
with tempfile.TemporaryDirectory() as name:
    directory = Path(name)
    run(CMAKE, "--install", build, "--prefix", directory / "first")
    prefix = (directory / "first").rename(directory / "prefix")
    for file, text in {"client.c": C_PROGRAM, "client.cc": MIXED_PROGRAM, "CMakeLists.txt": PROJECT}.items():
        (directory / file).write_text(text)

    libdir = next(prefix.rglob("libdynet_c.so")).parent
    os.environ["PKG_CONFIG_PATH"] = str(libdir / "pkgconfig")
    run(CMAKE, "-S", directory, "-B", directory / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    run(CMAKE, "--build", directory / "build")
    for library, compiler, source in (("dynet_c", CC, "client.c"), ("dynet", CXX, "client.cc")):
        run(directory / "build" / f"{library}_client")
        found = shlex.split(run("pkg-config", "--cflags", "--libs", library))
        run(compiler, directory / source, "-o", directory / library, *found, f"-Wl,-rpath,{libdir}")
        run(directory / library)
