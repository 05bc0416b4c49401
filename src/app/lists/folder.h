/* Finding the word lists in the folder of --dictionaries. */
#ifndef ODDWORD_APP_LISTS_FOLDER_H
#define ODDWORD_APP_LISTS_FOLDER_H

#include "app/lists/load.h"

/* Loads them in the order of their names. */
bool load_list_folder(api_lists *lists, const char *folder, logger *log, failure *why);

#endif
