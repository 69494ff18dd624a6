/* Generated from capi/spec by scripts/generate. Do not edit. */
/* The whole C interface. */
#ifndef DYNET_C_API_H_
#define DYNET_C_API_H_

#include <dynet_c/batcher.h>
#include <dynet_c/checkpoint.h>
#include <dynet_c/config.h>
#include <dynet_c/define.h>
#include <dynet_c/devices.h>
#include <dynet_c/dict.h>
#include <dynet_c/dim.h>
#include <dynet_c/distributed.h>
#include <dynet_c/expr.h>
#include <dynet_c/graph.h>
#include <dynet_c/init.h>
#include <dynet_c/io.h>
#include <dynet_c/model.h>
#include <dynet_c/param-init.h>
#include <dynet_c/rnn-builder.h>
#include <dynet_c/softmax-builder.h>
#include <dynet_c/status.h>
#include <dynet_c/tensor.h>
#include <dynet_c/training.h>
#include <dynet_c/transformer.h>

#endif /* DYNET_C_API_H_ */
