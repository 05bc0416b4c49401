/* Finding out from a table's first rows what separates its cells, whether it has a header, and
 * which column holds the words. */
#ifndef ODDWORD_APP_LISTS_HEADER_H
#define ODDWORD_APP_LISTS_HEADER_H

#include "app/lists/table.h"

typedef struct {
    table_row row;    /* its number is 0 when there is none; any rows above it are a title */
    bool names_words; /* one of its cells is a heading such as "word" */
} table_header;

/* Sets the table's `separator`, `headed` and `column`, and takes none of its rows. */
table_header find_header(table_reader *table);

/* Whether the row is the header again, as in files that were joined. */
bool repeats_header(const table_header *header, const table_row *row);

/* Whether a column of words might have this at its top, as with "word" or "Lemma". */
bool is_heading(text_span cell);

#endif
