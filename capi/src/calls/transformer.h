// What the `call` entries of spec/transformer.toml may name.
#pragma once

#include "dynet/transformer.h"
#include "src/graph_box.h"
