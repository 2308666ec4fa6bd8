/* The same explanation for thousands of boards would bury the others. So after a few of a kind, a
 * board at fault gets one line, and a warning is only counted. */
#include "cli/console/console.h"

enum {
    MOST_TOLD = 10
};

typedef struct message_kind {
    const char *severity;
    const char *code;
    size_t told;
    size_t shortened;
    size_t last_entry; /* a board's messages of one kind are all told, or none */
    bool is_short;
} message_kind;

static message_kind kinds[64];
static size_t entry_count;

/* Counts a message, and tells whether its kind has been explained often enough. */
static bool is_shortened(const mondrian_diagnostic *diagnostic)
{
    message_kind *kind = kinds;
    while (kind < kinds + COUNT_OF(kinds) - 1 && kind->code
           && (strcmp(kind->code, diagnostic->code) != 0
               || strcmp(kind->severity, diagnostic->severity) != 0))
        kind++;
    kind->severity = diagnostic->severity;
    kind->code = diagnostic->code;
    if (kind->last_entry != entry_count) {
        kind->last_entry = entry_count;
        kind->is_short = kind->told >= MOST_TOLD;
        kind->shortened += kind->is_short;
    }
    kind->told += !kind->is_short;
    return kind->is_short;
}

void report_entry(const mondrian_entry *entry, verbosity level)
{
    const char *file = shown_path(entry->path);
    bool has_line = false;
    bool is_explained = false;
    const mondrian_diagnostic *each;
    entry_count++;
    for (size_t i = 0; (each = mondrian_entry_diagnostic(entry, i)); i++) {
        bool is_error = strcmp(each->severity, "error") == 0;
        if (level == WITHOUT_NOTES && strcmp(each->severity, "note") == 0)
            continue;
        mondrian_diagnostic line = *each;
        /* A failure of the system is known by its cause, which says more than the code "io". */
        bool is_short = level != IN_FULL && entry->status < MONDRIAN_IO_ERROR && is_shortened(each);
        if (is_error && (entry->status > MONDRIAN_REFUSED)
            && !mondrian_entry_diagnostic(entry, i + 1))
            line.code = NULL;
        if (is_short)
            line.excerpt = line.hint = NULL;
        if (!is_short || (is_error && !has_line))
            print_diagnostic(file, &line);
        has_line |= is_error;
        is_explained |= !is_short;
    }
    size_t omitted =
        is_explained && entry->facts.report ? mondrian_report_omitted(entry->facts.report) : 0;
    if (omitted > 0) {
        print_safely(file, stderr);
        fprintf(stderr, ": and %zu more fault%s in this board\n", omitted, plural(omitted));
    }
}

void report_shortened(void)
{
    for (const message_kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++) {
        if (kind->shortened == 0)
            continue;
        progress_clear();
        fprintf(stderr, "note: the %s [%s] came %zu more time%s%s\n", kind->severity, kind->code,
                kind->shortened, plural(kind->shortened),
                strcmp(kind->severity, "error") == 0 ? ", which are not explained" : "");
    }
}
