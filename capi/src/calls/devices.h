// What the `call` entries of spec/devices.toml may name.
#pragma once

#include "src/views.h"
