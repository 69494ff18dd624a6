/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Checkpoints in the safetensors format: a model, its trainers and the random generators in one file. A save or a
 * load that fails changes nothing. */
#ifndef DYNET_C_CHECKPOINT_H_
#define DYNET_C_CHECKPOINT_H_

#include <dynet_c/define.h>
#include <dynet_c/dict.h>
#include <dynet_c/model.h>
#include <dynet_c/rnn-builder.h>
#include <dynet_c/softmax-builder.h>
#include <dynet_c/training.h>
#include <dynet_c/transformer.h>

/* Writes checkpoints to one path. */
typedef struct dynetCheckpointSaver dynetCheckpointSaver_t;

/* An open checkpoint, or a plain weight file of another program. */
typedef struct dynetCheckpointLoader dynetCheckpointLoader_t;

/* Creates a saver, and checks that the file can be written. */
DYNET_C_API DYNET_C_STATUS dynetCreateCheckpointSaver(const char *filename, dynetCheckpointSaver_t **newobj);

/* Deletes the saver. Completed saves are already on disk. */
DYNET_C_API DYNET_C_STATUS dynetDeleteCheckpointSaver(dynetCheckpointSaver_t *saver);

/* Makes every later save store `value` under `key`. Both are UTF-8, and the key cannot start with 'dynet.'. */
DYNET_C_API DYNET_C_STATUS dynetSetCheckpointSaverMetadata(dynetCheckpointSaver_t *saver, const char *key,
    const char *value);

/* Saves the model, the trainers and the random generators, and replaces the file atomically. The trainers'
 * parameters must belong to the model. */
DYNET_C_API DYNET_C_STATUS dynetSaveCheckpoint(const dynetCheckpointSaver_t *saver,
    const dynetParameterCollection_t *model, dynetTrainer_t *const *trainers, size_t n);

/* Opens the file and reads its header. Later loads read this version of the file, even if a save has replaced it. */
DYNET_C_API DYNET_C_STATUS dynetCreateCheckpointLoader(const char *filename, dynetCheckpointLoader_t **newobj);

/* Creates a loader for a copy of the bytes of a checkpoint or a safetensors file. */
DYNET_C_API DYNET_C_STATUS dynetCreateCheckpointLoaderFromMemory(const uint8_t *bytes, size_t n,
    dynetCheckpointLoader_t **newobj);

/* Closes the file. */
DYNET_C_API DYNET_C_STATUS dynetDeleteCheckpointLoader(dynetCheckpointLoader_t *loader);

/* Restores the weights, the trainers and the random generators, so that training continues bit-exactly. The trainers
 * must have the saved classes, in the saved order. */
DYNET_C_API DYNET_C_STATUS dynetResumeFromCheckpoint(dynetCheckpointLoader_t *loader,
    dynetParameterCollection_t *model, dynetTrainer_t *const *trainers, size_t n);

/* Assigns only the weights, by name. A non-empty `key` replaces the collection's name. The file must contain each of
 * the collection's parameters, and no others under that name. In the file's names, '.' may replace '/', and the
 * leading '/' may be missing. May be null: `key`. */
DYNET_C_API DYNET_C_STATUS dynetPopulateParameterCollectionFromCheckpoint(dynetCheckpointLoader_t *loader,
    dynetParameterCollection_t *model, const char *key);

/* Assigns the tensor named `key`, or otherwise the one with the parameter's own name. May be null: `key`. */
DYNET_C_API DYNET_C_STATUS dynetPopulateParameterFromCheckpoint(dynetCheckpointLoader_t *loader,
    dynetParameter_t *param, const char *key);

/* Assigns to a table the tensor named `key`, or otherwise the one with the table's own name. The rows are along the
 * tensor's first axis. May be null: `key`. */
DYNET_C_API DYNET_C_STATUS dynetPopulateLookupParameterFromCheckpoint(dynetCheckpointLoader_t *loader,
    dynetLookupParameter_t *param, const char *key);

/* Adds the tensor named `key` to `model`, under that name. */
DYNET_C_API DYNET_C_STATUS dynetLoadParameterFromCheckpoint(dynetCheckpointLoader_t *loader,
    dynetParameterCollection_t *model, const char *key, dynetParameter_t **newobj);

/* Adds the tensor named `key` to `model` as a table, under that name. The rows are along the tensor's first axis. */
DYNET_C_API DYNET_C_STATUS dynetLoadLookupParameterFromCheckpoint(dynetCheckpointLoader_t *loader,
    dynetParameterCollection_t *model, const char *key, dynetLookupParameter_t **newobj);

/* Returns the version of the file's format, or 0 for a plain weight file. */
DYNET_C_API DYNET_C_STATUS dynetGetCheckpointFormatVersion(const dynetCheckpointLoader_t *loader, uint32_t *retval);

/* Returns the number of saved trainers. */
DYNET_C_API DYNET_C_STATUS dynetGetCheckpointNumTrainers(const dynetCheckpointLoader_t *loader, size_t *retval);

/* Returns the number of weight tensors in the file. */
DYNET_C_API DYNET_C_STATUS dynetGetCheckpointNumEntries(const dynetCheckpointLoader_t *loader, size_t *retval);

/* Returns the name of the weight tensor at `index`, in the file's order. If `retval` is null, the call only stores
 * the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetCheckpointEntryName(const dynetCheckpointLoader_t *loader, size_t index,
    char *retval, size_t *size);

/* Returns the element type of the weight tensor at `index` as the file names it, such as 'F32'. If `retval` is null,
 * the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetCheckpointEntryType(const dynetCheckpointLoader_t *loader, size_t index,
    char *retval, size_t *size);

/* Returns the row-major shape of the weight tensor at `index`. A table's row count comes first. If `retval` is null,
 * the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetCheckpointEntryShape(const dynetCheckpointLoader_t *loader, size_t index,
    uint64_t *retval, size_t *size);

/* Returns the number of metadata entries that the file's writer stored. */
DYNET_C_API DYNET_C_STATUS dynetGetCheckpointNumMetadata(const dynetCheckpointLoader_t *loader, size_t *retval);

/* Returns the metadata key at `index`, in sorted order. If `retval` is null, the call only stores the required
 * length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetCheckpointMetadataKey(const dynetCheckpointLoader_t *loader, size_t index,
    char *retval, size_t *size);

/* Returns the string that was stored under `key`. It is an error if there is none. If `retval` is null, the call
 * only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetCheckpointMetadata(const dynetCheckpointLoader_t *loader, const char *key,
    char *retval, size_t *size);

/* Maps the file into memory. The matrices and tables that it loads keep their stored types, are frozen, and read the
 * file's pages in place, which processes share. */
DYNET_C_API DYNET_C_STATUS dynetCreateMappedCheckpointLoader(const char *filename, dynetCheckpointLoader_t **newobj);

/* Sets whether the F16 and BF16 matrices and tables of a plain weight file are loaded as quantized parameters
 * instead of being converted to float32. */
DYNET_C_API DYNET_C_STATUS dynetSetCheckpointLoaderPreserveTypes(dynetCheckpointLoader_t *loader, DYNET_C_BOOL b);

/* Makes every later save store a copy of the dictionary's current state under `name`. Its words must be UTF-8. */
DYNET_C_API DYNET_C_STATUS dynetSetCheckpointSaverDict(dynetCheckpointSaver_t *saver, const char *name,
    const dynetDict_t *dict);

/* Makes every later save store the builder's class, constructor arguments and parameter names under `name`. Its
 * parameters must belong to the saved model. */
DYNET_C_API DYNET_C_STATUS dynetSetCheckpointSaverRNNBuilder(dynetCheckpointSaver_t *saver, const char *name,
    const dynetRNNBuilder_t *builder);

/* Makes every later save store the builder's class, constructor arguments and parameter names under `name`. Its
 * parameters must belong to the saved model. */
DYNET_C_API DYNET_C_STATUS dynetSetCheckpointSaverSoftmaxBuilder(dynetCheckpointSaver_t *saver, const char *name,
    const dynetSoftmaxBuilder_t *builder);

/* Loads the dictionary that was saved under `name`, including its unknown word and whether it is frozen. */
DYNET_C_API DYNET_C_STATUS dynetLoadDictFromCheckpoint(const dynetCheckpointLoader_t *loader, const char *name,
    dynetDict_t **newobj);

/* Creates the recurrent builder that was saved under `name`, and adds its parameters to `model`. `name` may also be
 * the path of an `nn.LSTM` or `nn.GRU` in a PyTorch state dict. */
DYNET_C_API DYNET_C_STATUS dynetLoadRNNBuilderFromCheckpoint(dynetCheckpointLoader_t *loader,
    dynetParameterCollection_t *model, const char *name, dynetRNNBuilder_t **newobj);

/* Creates the softmax builder that was saved under `name`, and adds its parameters to `model`. */
DYNET_C_API DYNET_C_STATUS dynetLoadSoftmaxBuilderFromCheckpoint(dynetCheckpointLoader_t *loader,
    dynetParameterCollection_t *model, const char *name, dynetSoftmaxBuilder_t **newobj);

/* Assigns the weights of the builder or PyTorch module `name` to an existing builder of the same class and
 * constructor arguments. */
DYNET_C_API DYNET_C_STATUS dynetPopulateRNNBuilderFromCheckpoint(dynetCheckpointLoader_t *loader,
    dynetRNNBuilder_t *builder, const char *name);

/* Assigns the weights of the builder `name` to an existing builder of the same class and constructor arguments. */
DYNET_C_API DYNET_C_STATUS dynetPopulateSoftmaxBuilderFromCheckpoint(dynetCheckpointLoader_t *loader,
    dynetSoftmaxBuilder_t *builder, const char *name);

/* Returns the class and the constructor arguments of the builder or PyTorch module `name`, as a JSON object. If
 * `retval` is null, the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetCheckpointBuilderConfig(const dynetCheckpointLoader_t *loader, const char *name,
    char *retval, size_t *size);

/* Makes every later save store the transformer's configuration and parameter names under `name`. Its parameters must
 * belong to the saved model. */
DYNET_C_API DYNET_C_STATUS dynetSetCheckpointSaverTransformerBuilder(dynetCheckpointSaver_t *saver, const char *name,
    const dynetTransformerBuilder_t *builder);

/* Creates the transformer that was saved under `name`, and adds its parameters to `model`. */
DYNET_C_API DYNET_C_STATUS dynetLoadTransformerBuilderFromCheckpoint(dynetCheckpointLoader_t *loader,
    dynetParameterCollection_t *model, const char *name, dynetTransformerBuilder_t **newobj);

/* Assigns the weights of the transformer `name` to an existing one with the same configuration. */
DYNET_C_API DYNET_C_STATUS dynetPopulateTransformerBuilderFromCheckpoint(dynetCheckpointLoader_t *loader,
    dynetTransformerBuilder_t *builder, const char *name);

#endif /* DYNET_C_CHECKPOINT_H_ */
