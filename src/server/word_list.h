/* Loading the dictionary at start-up. */
#ifndef ODDWORD_SERVER_WORD_LIST_H
#define ODDWORD_SERVER_WORD_LIST_H

#include "server/failure.h"
#include "server/log.h"

#include <oddword/dictionary.h>

/* Reads the file at `path`, or the embedded list if `path` is empty, and logs what it held. */
bool word_list_load(const char *path, logger *log, ow_dictionary **dictionary, failure *why);

#endif
