/* Whether a riddle in another alphabet can be sent back without naming it. */
#ifndef ODDWORD_API_SETTING_A_TO_Z_H
#define ODDWORD_API_SETTING_A_TO_Z_H

#include "api/spelling/alphabet.h"

#include <oddword/setting.h>

/* Whether its clues, read in A-Z, leave only the same solution, and by steps of the same grade. */
ow_status holds_in_a_to_z(const api_alphabet *alphabet, const ow_graded_riddle *graded,
                          const ow_stop *stop, bool *holds);

#endif
