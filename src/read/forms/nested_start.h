/* Telling a nested list from prose with brackets, and from a row that is printed as a list. */
#ifndef READ_FORMS_NESTED_START_H
#define READ_FORMS_NESTED_START_H

#include "read/state.h"

/* Where a list or an object starts in the front line, or NULL. */
const char *find_nested(read_state *reader);

#endif
