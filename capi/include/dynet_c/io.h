/* Generated from capi/spec by scripts/generate. Do not edit. */
/* DyNet's text model files. A save or a load that fails changes nothing. */
#ifndef DYNET_C_IO_H_
#define DYNET_C_IO_H_

#include <dynet_c/define.h>
#include <dynet_c/model.h>

/* Writes records to one file. */
typedef struct dynetTextFileSaver dynetTextFileSaver_t;

/* Reads records from one file. */
typedef struct dynetTextFileLoader dynetTextFileLoader_t;

/* The new contents of a file, which replace the old ones atomically when they are committed. */
typedef struct dynetOutputFile dynetOutputFile_t;

/* Creates a saver, and checks that the file can be written. Unless `append` is set, the first save replaces the
 * file. */
DYNET_C_API DYNET_C_STATUS dynetCreateTextFileSaver(const char *filename, DYNET_C_BOOL append,
    dynetTextFileSaver_t **newobj);

/* Deletes the saver. Completed saves are already on disk. */
DYNET_C_API DYNET_C_STATUS dynetDeleteTextFileSaver(dynetTextFileSaver_t *saver);

/* Saves all parameters, then all tables. A key starts with '/' and replaces the collection's name. May be null:
 * `key`. */
DYNET_C_API DYNET_C_STATUS dynetSaveParameterCollection(dynetTextFileSaver_t *saver,
    const dynetParameterCollection_t *model, const char *key);

/* Saves one parameter under `key`, or otherwise its own name. May be null: `key`. */
DYNET_C_API DYNET_C_STATUS dynetSaveParameter(dynetTextFileSaver_t *saver, const dynetParameter_t *param,
    const char *key);

/* Saves one table under `key`, or otherwise its own name. May be null: `key`. */
DYNET_C_API DYNET_C_STATUS dynetSaveLookupParameter(dynetTextFileSaver_t *saver, const dynetLookupParameter_t *param,
    const char *key);

/* Creates a loader. Each call that loads opens the file. */
DYNET_C_API DYNET_C_STATUS dynetCreateTextFileLoader(const char *filename, dynetTextFileLoader_t **newobj);

/* Deletes the loader. */
DYNET_C_API DYNET_C_STATUS dynetDeleteTextFileLoader(dynetTextFileLoader_t *loader);

/* Assigns the records under `key`, or all records, by position. Counts and shapes must match. May be null: `key`. */
DYNET_C_API DYNET_C_STATUS dynetPopulateParameterCollection(dynetTextFileLoader_t *loader,
    dynetParameterCollection_t *model, const char *key);

/* Assigns the first record named `key`. */
DYNET_C_API DYNET_C_STATUS dynetPopulateParameter(dynetTextFileLoader_t *loader, dynetParameter_t *param,
    const char *key);

/* Assigns the first table record named `key`. */
DYNET_C_API DYNET_C_STATUS dynetPopulateLookupParameter(dynetTextFileLoader_t *loader, dynetLookupParameter_t *param,
    const char *key);

/* Adds the file's record named `key` to `model`. */
DYNET_C_API DYNET_C_STATUS dynetLoadParameterFromParameterCollection(dynetTextFileLoader_t *loader,
    dynetParameterCollection_t *model, const char *key, dynetParameter_t **param);

/* Adds the file's table record named `key` to `model`. */
DYNET_C_API DYNET_C_STATUS dynetLoadLookupParameterFromParameterCollection(dynetTextFileLoader_t *loader,
    dynetParameterCollection_t *model, const char *key, dynetLookupParameter_t **param);

/* Adds a record named `key` to `model`. `occurrence` is the number of earlier parameter records with that name. */
DYNET_C_API DYNET_C_STATUS dynetLoadDuplicateParameter(dynetTextFileLoader_t *loader,
    dynetParameterCollection_t *model, const char *key, uint32_t occurrence, dynetParameter_t **param);

/* Adds a table record named `key` to `model`. `occurrence` is the number of earlier table records with that name. */
DYNET_C_API DYNET_C_STATUS dynetLoadDuplicateLookupParameter(dynetTextFileLoader_t *loader,
    dynetParameterCollection_t *model, const char *key, uint32_t occurrence, dynetLookupParameter_t **param);

/* Returns whether the file has a record of either kind named `key`. */
DYNET_C_API DYNET_C_STATUS dynetHasTextFileLoaderRecord(const dynetTextFileLoader_t *loader, const char *key,
    DYNET_C_BOOL *retval);

/* Begins an atomic replacement of a file, for contents that take several calls to write. */
DYNET_C_API DYNET_C_STATUS dynetCreateOutputFile(const char *filename, dynetOutputFile_t **newobj);

/* Deletes the handle, and discards contents that were not committed. */
DYNET_C_API DYNET_C_STATUS dynetDeleteOutputFile(dynetOutputFile_t *file);

/* Appends bytes to the new contents. If writing fails, the file is closed. */
DYNET_C_API DYNET_C_STATUS dynetWriteOutputFileBytes(dynetOutputFile_t *file, const uint8_t *bytes, size_t n);

/* Appends the text record of a parameter, named `name`. If writing fails, the file is closed. */
DYNET_C_API DYNET_C_STATUS dynetWriteOutputFileParameter(dynetOutputFile_t *file, const dynetParameter_t *param,
    const char *name);

/* Appends the text record of a table, named `name`. If writing fails, the file is closed. */
DYNET_C_API DYNET_C_STATUS dynetWriteOutputFileLookupParameter(dynetOutputFile_t *file,
    const dynetLookupParameter_t *param, const char *name);

/* Replaces the old contents, and closes the file even if that fails. The data is on disk when it returns. */
DYNET_C_API DYNET_C_STATUS dynetCommitOutputFile(dynetOutputFile_t *file);

#endif /* DYNET_C_IO_H_ */
