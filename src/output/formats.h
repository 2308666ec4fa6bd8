/* The one table of formats. */
#ifndef OUTPUT_FORMATS_H
#define OUTPUT_FORMATS_H

#include "output/output.h"

/* Fails when no format has that name. */
const format *find_format(const char *name, mondrian_error *error);

#endif
