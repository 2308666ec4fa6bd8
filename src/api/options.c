/* Options are a handle on an immutable snapshot. A change makes a new snapshot, so a failed one
 * changes nothing, and a copy costs next to nothing. */
#include "api/option_table.h"
#include "base/holders.h"
#include "base/utf8.h"

#include <string.h>

/* A value as it was given. Settings point into it. */
typedef struct given_value {
    holders holders;
    char *raw;
    char *clean;
} given_value;

typedef struct snapshot {
    holders holders;
    settings settings;
    given_value *values[]; /* for each row of the table; NULL where it is not set */
} snapshot;

struct mondrian_options {
    snapshot *current; /* NULL for the defaults */
};

static void value_free(given_value *value)
{
    if (!value || !let_go(&value->holders))
        return;
    free(value->raw);
    free(value->clean);
    free(value);
}

static given_value *value_new(const char *text)
{
    given_value *value = allocate(1, sizeof *value);
    if (!value)
        return NULL;
    value->raw = copy_text(text, strlen(text));
    value->clean = utf8_clean_copy(text, strlen(text));
    if (value->raw && value->clean)
        return value;
    value_free(value);
    return NULL;
}

static void snapshot_free(snapshot *old)
{
    if (!old || !let_go(&old->holders))
        return;
    for (size_t i = 0; i < option_count; i++)
        value_free(old->values[i]);
    free(old);
}

/* A copy that may be changed until it is adopted. */
static snapshot *snapshot_copy(const snapshot *old, mondrian_error *error)
{
    snapshot *copy = allocate(1, sizeof *copy + option_count * sizeof(given_value *));
    if (!copy)
        fail_memory(error);
    if (!copy || !old)
        return copy;
    copy->settings = old->settings;
    for (size_t i = 0; i < option_count; i++)
        copy->values[i] = old->values[i] ? hold(old->values[i], &old->values[i]->holders) : NULL;
    return copy;
}

/* Makes a changed snapshot the current one, if the change worked. */
static bool adopt(mondrian_options *options, snapshot *changed, bool worked)
{
    snapshot_free(worked ? options->current : changed);
    if (worked)
        options->current = changed;
    return worked;
}

static void clear_row(snapshot *draft, const option_row *row)
{
    memset((char *)&draft->settings + row->offset, 0, row->size);
    value_free(draft->values[row - option_rows]);
    draft->values[row - option_rows] = NULL;
}

static bool set_row(snapshot *draft, const option_row *row, const char *text, mondrian_error *error)
{
    if (!text && row->shown.argument)
        return fail_misuse(error, "--%s needs a value", row->shown.name);
    clear_row(draft, row);
    given_value *value = draft->values[row - option_rows] = value_new(text ? text : "true");
    if (!value)
        return fail_memory(error);
    assignment given = {row->shown.name, value->raw, value->clean,
                        (char *)&draft->settings + row->offset, row->choice_at};
    return row->parse(&given, error);
}

mondrian_options *mondrian_options_new(void)
{
    return allocate(1, sizeof(mondrian_options));
}

mondrian_options *mondrian_options_copy(const mondrian_options *options)
{
    mondrian_options *copy = mondrian_options_new();
    if (copy && options && options->current)
        copy->current = hold(options->current, &options->current->holders);
    return copy;
}

void mondrian_options_free(mondrian_options *options)
{
    if (options)
        snapshot_free(options->current);
    free(options);
}

bool mondrian_options_set(mondrian_options *options, const char *name, const char *value,
                          mondrian_error *error)
{
    const option_row *row = find_option(name, error);
    snapshot *draft = row ? snapshot_copy(options->current, error) : NULL;
    return draft && adopt(options, draft, set_row(draft, row, value, error));
}

bool mondrian_options_unset(mondrian_options *options, const char *name, mondrian_error *error)
{
    const option_row *row = find_option(name, error);
    snapshot *draft = row ? snapshot_copy(options->current, error) : NULL;
    if (draft)
        clear_row(draft, row);
    return draft && adopt(options, draft, true);
}

const char *mondrian_options_get(const mondrian_options *options, const char *name)
{
    const option_row *row = options && options->current ? find_option(name, NULL) : NULL;
    const given_value *value = row ? options->current->values[row - option_rows] : NULL;
    return value ? value->raw : NULL;
}

bool mondrian_options_set_progress(mondrian_options *options, mondrian_progress_fn progress,
                                   void *closure, mondrian_error *error)
{
    snapshot *draft = snapshot_copy(options->current, error);
    if (!draft)
        return false;
    draft->settings.paint.search.progress = progress;
    draft->settings.paint.search.closure = closure;
    return adopt(options, draft, true);
}

const settings *settings_of(const mondrian_options *options)
{
    static const settings defaults;
    return options && options->current ? &options->current->settings : &defaults;
}
