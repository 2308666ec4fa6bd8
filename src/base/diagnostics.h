/* A list of faults, as data. Messages, JSON and explaining pictures are views of it. */
#ifndef BASE_DIAGNOSTICS_H
#define BASE_DIAGNOSTICS_H

#include "base/error.h"
#include "base/geometry.h"
#include "base/source.h"

#include <mondrian/rules.h>

enum {
    MAX_DIAGNOSTICS = 20
};

/* What a picture of a fault points at. */
typedef struct culprits {
    uint32_t tiles[2];
    size_t tile_count;
    rect cells;       /* no cells when its height is 0; it may stick out of the board */
    bool empty_cells; /* all of them */
} culprits;

/* All that is known of a fault but its message. Only `code` is required, and it must be static. */
typedef struct fault {
    const char *code;
    span at;
    const char *hint;
    bool is_warning;
    bool is_note;
    const source *source; /* to quote from */
    const mark *marks;    /* what to underline there; `at` when there are none */
    size_t mark_count;
    culprits culprits;
} fault;

typedef struct diagnostic {
    mondrian_diagnostic shown;
    culprits culprits;
    char *strings; /* holds the message, the excerpt and the hint */
} diagnostic;

/* Zeroed, it is empty. A failed allocation sticks, so callers check once, at the end. */
typedef struct diagnostics {
    ARRAY(diagnostic) listed;
    size_t omitted;                /* the faults past MAX_DIAGNOSTICS */
    ARRAY(uint32_t) omitted_tiles; /* their culprits, for a picture to mark too */
    bool failed;
} diagnostics;

PRINTF_LIKE(3) void diagnose(diagnostics *list, const fault *fault, const char *format, ...);
__attribute__((format(printf, 3, 0))) void vdiagnose(diagnostics *list, const fault *fault,
                                                     const char *format, va_list arguments);

/* Adds a warning without a place, unless the list has one of that code. The code must be static. */
PRINTF_LIKE(3) void warn_once(diagnostics *list, const char *code, const char *format, ...);

/* NULL past the last one. */
static inline const mondrian_diagnostic *diagnostic_at(const diagnostics *list, size_t index)
{
    return index < list->listed.count ? &list->listed.items[index].shown : NULL;
}

static inline bool diagnostics_are_full(const diagnostics *list)
{
    return list->listed.count >= MAX_DIAGNOSTICS;
}

/* Gives the last diagnostic a hint, after any that it has. */
void diagnostics_add_hint(diagnostics *list, const char *hint);

void diagnostics_add_copy(diagnostics *list, const mondrian_diagnostic *original);
void diagnostics_append(diagnostics *list, const diagnostics *more);

/* Fails with the first error of the list, as MONDRIAN_REFUSED. */
bool fail_diagnosed(mondrian_error *error, const diagnostics *list);

void diagnostics_release(diagnostics *list);

#endif
