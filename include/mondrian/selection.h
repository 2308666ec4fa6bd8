/* A selection reads boards from many sources, checks them, and gives them back in order with what
 * its options made of each: "pick", "where", "unique", "best", "limit", "shard" and "sort".
 *
 * It works on up to "jobs" threads of its own, and the results don't depend on their number. All
 * callbacks run on the caller's thread. */
#ifndef MONDRIAN_SELECTION_H
#define MONDRIAN_SELECTION_H

#include <mondrian/color.h>
#include <mondrian/facts.h>
#include <mondrian/text.h>

typedef struct mondrian_selection mondrian_selection;

/* Where boards come from. Set one of the first three, and leave what is not needed zero. */
typedef struct mondrian_source {
    const char *path;              /* a file, a folder, or "-" for standard input */
    mondrian_read_fn read;         /* a text; the selection then starts no threads */
    const mondrian_tiling *tiling; /* one board */
    void *closure;                 /* for `read`; it must outlive the selection */

    /* These go with a text or a board. */
    const char *name; /* "board" by default */
    const char *folder;

    /* These go with a board. */
    long index;            /* by default its place among the sources, from 1 */
    const char *rules;     /* to check it by, unless the options name some */
    const int32_t *colors; /* as for mondrian_picture_of_report */
} mondrian_source;

typedef enum mondrian_fate {
    MONDRIAN_FATE_DONE,    /* selected, and drawn if there is a document */
    MONDRIAN_FATE_SKIPPED, /* its picture is there already */
    MONDRIAN_FATE_DUPLICATE,
    MONDRIAN_FATE_LEFT_OUT,
    MONDRIAN_FATE_REFUSED,
    MONDRIAN_FATE_FAILED, /* a file could not be read or written, or memory ran out */
    MONDRIAN_FATE_PAGE,   /* no board, but a file of a sheet that was written */
    MONDRIAN_FATE_NOTE    /* no board, but diagnostics about a file or the whole run */
} mondrian_fate;

/* One board, or one thing that happened. The library owns it, and may add members at the end. */
typedef struct mondrian_entry {
    mondrian_facts facts; /* the tiling and the report are NULL where there is no board */
    const char *path;     /* of the file that it is about, or NULL */
    mondrian_fate fate;
    bool selected;                     /* the selection keeps it, even if the rules refuse it */
    mondrian_status status;            /* the worst that its diagnostics tell of */
    const mondrian_coloring *coloring; /* or NULL */
    const char *output;                /* the file that it was drawn into, or NULL */
} mondrian_entry;

/* What the caller needs of the boards. */
typedef enum mondrian_detail {
    MONDRIAN_WITH_TILES,
    MONDRIAN_WITH_COLORS, /* each board that is done has its coloring */
    MONDRIAN_NUMBERS_ONLY /* only facts and diagnostics, which is quicker for the steps of a game */
} mondrian_detail;

typedef enum mondrian_record {
    MONDRIAN_CHECK_JSON,
    MONDRIAN_CHECK_CSV,
    MONDRIAN_COLOR_JSON,
    MONDRIAN_COLOR_CSV
} mondrian_record;

/* A selection without sources, for mondrian_selection_free. Fails only when memory runs out. */
MONDRIAN_API mondrian_selection *mondrian_selection_new(const mondrian_options *options,
                                                        mondrian_detail detail,
                                                        mondrian_error *error);

/* Adds a source before the first entry is taken, and keeps what it needs of it. A file that cannot
 * be read becomes an entry in its turn. */
MONDRIAN_API bool mondrian_selection_add(mondrian_selection *selection,
                                         const mondrian_source *source, mondrian_error *error);

/* The next entry, which lasts until the next call. At the end it returns NULL and sets the status
 * to MONDRIAN_OK; any other status means that memory ran out or the progress callback said stop. */
MONDRIAN_API const mondrian_entry *mondrian_selection_next(mondrian_selection *selection,
                                                           mondrian_error *error);

/* Stops the work, and frees the selection. NULL is ignored. */
MONDRIAN_API void mondrian_selection_free(mondrian_selection *selection);

/* An entry's faults, failure, warnings and notes, at an index from 0; NULL past the last one. */
MONDRIAN_API const mondrian_diagnostic *mondrian_entry_diagnostic(const mondrian_entry *entry,
                                                                  size_t index);

/* Writes the line that `check` or `color` prints for an entry, or for NULL a table's header. Only
 * selected boards and files that failed have a line. */
MONDRIAN_API bool mondrian_entry_write(const mondrian_entry *entry, mondrian_record kind,
                                       mondrian_write_fn write, void *closure,
                                       mondrian_error *error);

#endif
