// The parts of the extension that only its start-up needs to know.
#pragma once

#include "python.h"

namespace dynet::python {

void add_rnn_state(PyObject* module);
void add_batcher_functions(PyObject* module);
void add_custom_operation(PyObject* module);
void add_flag_functions(PyObject* module);
void add_dlpack_functions(PyObject* module);
/// Generated: the operations with their public names, and the library's functions as they are.
void add_operations(PyObject* module);
void add_abi(PyObject* module);

}  // namespace dynet::python
