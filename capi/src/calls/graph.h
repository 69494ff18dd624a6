// What the `call` entries of spec/graph.toml may name.
#pragma once

#include "graph/describe.h"
#include "src/graph_box.h"
