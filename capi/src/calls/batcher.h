// What the `call` entries of spec/batcher.toml may name.
#pragma once

#include "src/batcher.h"
