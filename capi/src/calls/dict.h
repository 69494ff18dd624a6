// What the `call` entries of spec/dict.toml may name.
#pragma once

#include "dynet/dict.h"
#include "src/shim.h"
