"""Turns the reference values of the operations into a C program: golden_to_c.py ROWS SPEC_DIRECTORY OUTPUT."""

import json
import re
import sys
from pathlib import Path

from generator import spec


def numbers(values):
    return ", ".join("-INFINITY" if value == "-inf" else str(value) for value in values)


def dim(tensor):
    return f"BATCH({tensor.get('batch', 1)}, {numbers(tensor['dim'])})"


def array(macro, values):
    return f"{macro}({numbers(values)})" if values else "NULL, 0"


def operand(index, tensor, kind):
    """Declares p<index>, which holds the operand's values, and x<index> if the function takes an expression."""
    values = f"V({numbers(tensor['values'])})"
    if kind == "LookupParameter":
        *row, rows = tensor["dim"]
        return [f"dynetLookupParameter_t *p{index} = table({rows}, DIM({numbers(row)}), {values});"]
    if kind == "Parameter":
        return [f"dynetParameter_t *p{index} = parameter({dim(tensor)}, {values});"]
    return [
        f"dynetParameter_t *p{index} = parameter(DIM({len(tensor['values'])}), {values});",
        f"Expr x{index} = APPLY(Reshape, use(p{index}), {dim(tensor)});",
    ]


def arguments(function, row):
    attrs, operands = row["attrs"], list(range(len(row["inputs"])))
    handles = {"ComputationGraph": "graph", "Device": "cpu"}
    for position, arg in enumerate(function.args):
        if arg.base in handles:
            yield handles[arg.base]
        elif arg.base == "Dim":
            yield dim(attrs)
        elif arg.is_handle and arg.is_array:
            later = sum(other.base == "Expression" for other in function.args[position + 1 :])
            yield f"LIST({', '.join(f'x{operands.pop(0)}' for _ in range(len(operands) - later))})"
        elif arg.is_handle:
            yield f"{'x' if arg.base == 'Expression' else 'p'}{operands.pop(0)}"
        elif arg.is_array:
            yield array({"u32": "IDS", "i32": "INTS", "f32": "FLOATS"}[arg.base], attrs[arg.name])
        else:
            yield str(attrs.get(arg.name, 0) if "noise" in arg.name else attrs[arg.name])


def case(row, functions):
    function = functions[row["c"] or "dynetApply" + row["op"].title().replace("_", "")]
    kind = next((arg.base for arg in function.args if arg.base.endswith("Parameter")), "Expression")
    lines = ["start_row();", "dynetDevice_t *cpu;", 'OK(dynetGetGlobalDevice("CPU", &cpu));']
    for index, tensor in enumerate(row["inputs"]):
        lines += operand(index, tensor, kind)
    lines += [
        f"Expr y = BUILD({function.name}({', '.join(arguments(function, row))}, &made));",
        f"expect_dim(y, {dim(row['output'])});",
        f"NEAR(value(y), V({numbers(row['output']['values'])}));",
    ]
    if row["inputs"]:
        lines.append(f"backward(total(APPLY(Cmult, y, input({dim(row['output'])}, V({numbers(row['weights'])})))));")
    for index, expected in enumerate(row.get("grads", [])):
        start = f"V({numbers(row['inputs'][index]['values'])})"
        got = f"table_gradient(p{index}, {start})" if kind == "LookupParameter" else f"gradient(p{index})"
        lines += [] if expected is None else [f"NEAR({got}, V({numbers(expected)}));"]
    return "".join(f"  {line}\n" for line in lines)


def main(rows_path, spec_directory, output):
    functions = {function.name: function for header in spec.load(Path(spec_directory)) for function in header.functions}
    rows = [json.loads(line) for line in Path(rows_path).read_text().splitlines()]
    bodies = {"row_" + re.sub(r"\W", "_", row["id"]): case(row, functions) for row in rows}
    Path(output).write_text(
        '#include "golden.h"\n'
        + "".join(f"static void {name}(void) {{\n{body}}}\n" for name, body in bodies.items())
        + "int main(int argc, char **argv) {\n"
        + f"  static const Case cases[] = {{{', '.join(f'CASE({name})' for name in bodies)}}};\n"
        + "  return run_rows(cases, COUNT(cases), argc, argv);\n}\n"
    )


main(*sys.argv[1:])
