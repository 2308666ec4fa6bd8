/* Presets: sets of options, built in or in a file of `name = value` lines. */
#ifndef API_PRESETS_H
#define API_PRESETS_H

#include "base/error.h"

#include <mondrian/options.h>

/* The built-in preset at an index from 0. Past the last one, the name is NULL. */
mondrian_choice builtin_preset_at(size_t index);

/* Takes one line. The value is NULL where the line has only a name. */
typedef bool preset_receiver(void *closure, const char *name, const char *value,
                             mondrian_error *error);

/* Hands over the lines of the preset with that name or path. A failure tells the file and line. */
bool read_preset(const char *description, preset_receiver *receive, void *closure,
                 mondrian_error *error);

#endif
