/* Loading the word lists at start-up. */
#ifndef ODDWORD_APP_LISTS_LISTS_H
#define ODDWORD_APP_LISTS_LISTS_H

#include "api/lists.h"
#include "app/failure.h"
#include "app/log.h"
#include "app/settings.h"

/* Reads the lists that the settings name, and logs what each held. */
bool word_lists_load(const app_settings *settings, logger *log, api_lists *lists, failure *why);

/* Also takes lists that are zeroed, or that failed to load. */
void word_lists_free(api_lists *lists);

#endif
