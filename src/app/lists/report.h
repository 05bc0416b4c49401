/* Telling the operator how a word list was read, or why it cannot be used. */
#ifndef ODDWORD_APP_LISTS_REPORT_H
#define ODDWORD_APP_LISTS_REPORT_H

#include "app/failure.h"
#include "app/lists/file.h"
#include "app/log.h"

/* One line for each kind of note, with the first line of the file that has it. */
void log_notes(logger *log, const char *name, const word_file *file);

/* `words` counts the distinct ones. */
void log_loaded(logger *log, const char *name, const char *path, const word_file *file,
                size_t words);

/* Refuses a file that plainly gave only a small part of its words. `kind` says what it is for. */
bool check_read_whole(const char *kind, const char *path, const word_file *file, failure *why);

#endif
