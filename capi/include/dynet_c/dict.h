/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Vocabularies, which map words to ids and can be stored in checkpoints. */
#ifndef DYNET_C_DICT_H_
#define DYNET_C_DICT_H_

#include <dynet_c/define.h>

/* A vocabulary, which assigns ids from 0 to words in order of first use. */
typedef struct dynetDict dynetDict_t;

/* Creates an empty dictionary. */
DYNET_C_API DYNET_C_STATUS dynetCreateDict(dynetDict_t **newobj);

/* Deletes the dictionary. Builders that were made from it do not need it. */
DYNET_C_API DYNET_C_STATUS dynetDeleteDict(dynetDict_t *dict);

/* Returns the number of words. */
DYNET_C_API DYNET_C_STATUS dynetGetDictSize(const dynetDict_t *dict, uint32_t *retval);

/* Returns whether the dictionary contains the word. */
DYNET_C_API DYNET_C_STATUS dynetHasDictWord(const dynetDict_t *dict, const char *word, DYNET_C_BOOL *retval);

/* Returns the word's id, and adds a new word. A frozen dictionary returns the id of the unknown word instead, or
 * fails if it has none. */
DYNET_C_API DYNET_C_STATUS dynetConvertDictWord(dynetDict_t *dict, const char *word, int32_t *retval);

/* Returns the word that has this id. If `retval` is null, the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetDictWord(const dynetDict_t *dict, int32_t id, char *retval, size_t *size);

/* Stops new words from being added. */
DYNET_C_API DYNET_C_STATUS dynetFreezeDict(dynetDict_t *dict);

/* Adds the word that represents all unknown ones. Call it once, after freezing. */
DYNET_C_API DYNET_C_STATUS dynetSetDictUnknownWord(dynetDict_t *dict, const char *word);

/* Returns whether the dictionary is frozen. */
DYNET_C_API DYNET_C_STATUS dynetIsDictFrozen(const dynetDict_t *dict, DYNET_C_BOOL *retval);

/* Returns the id of the unknown word, or -1 if there is none. */
DYNET_C_API DYNET_C_STATUS dynetGetDictUnknownId(const dynetDict_t *dict, int32_t *retval);

#endif /* DYNET_C_DICT_H_ */
