"""Writes the files that follow from capi/spec, or with --check reports those that are out of date."""

import argparse
from pathlib import Path

from . import c_headers, description, go, pointwise, reference, rust, shims, spec

ROOT = Path(__file__).resolve().parents[2]


def generate() -> dict[str, str]:
    headers = spec.load(ROOT / "capi/spec")
    formulas = [function for header in headers for function in header.functions if function.formula]
    files = {
        "capi/include/dynet_c/api.h": c_headers.umbrella(headers),
        "core/include/dynet/expr-pointwise.h": pointwise.header(formulas),
        "core/ops/generated/pointwise.cc": pointwise.source(formulas),
        "capi/dynet_c.json": description.description(headers),
        "bindings/rust/src/sys/generated.rs": rust.declarations(headers),
        "bindings/rust/src/generated.rs": rust.safe_layer(headers),
        "bindings/go/capi/generated.go": go.mirrors(headers),
        "bindings/go/generated.go": go.package(headers),
        "bindings/go/internal/replay/generated.go": go.replay(headers),
    }
    files |= {f"docs/reference/{name}": text for name, text in reference.files(headers).items()}
    for header in headers:
        files[f"capi/include/dynet_c/{header.name}.h"] = c_headers.header(header)
        if source := shims.source(header, (ROOT / f"capi/src/calls/{header.name}.h").exists()):
            files[f"capi/generated/{header.name}.cc"] = source
    return files


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; exit with 1 if a file differs")
    check = parser.parse_args().check
    outdated = 0
    for name, text in generate().items():
        path = ROOT / name
        if path.exists() and path.read_text() == text:
            continue
        outdated += 1
        print(f"{name} differs from the spec; run scripts/generate" if check else f"wrote {name}")
        if not check:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text)
    return 1 if check and outdated else 0


raise SystemExit(main())
