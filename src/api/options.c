/* Options are a handle on an immutable snapshot. A change makes a new snapshot, so a failed one
 * changes nothing, and a copy costs next to nothing. */
#include "api/option_table.h"
#include "api/presets.h"
#include "base/ascii.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <string.h>

/* A value as it was given. Settings point into it. */
typedef struct given_value {
    refcount refcount;
    char *raw;
    char *clean;
    hash meaning;
    bool from_preset;
} given_value;

typedef struct snapshot {
    refcount refcount;
    settings settings;
    given_value *values[]; /* for each row of the table; NULL where it is not set */
} snapshot;

struct mondrian_options {
    snapshot *current; /* NULL for the defaults */
};

static void value_free(given_value *value)
{
    if (!value || !release_last(&value->refcount))
        return;
    free(value->raw);
    free(value->clean);
    free(value);
}

/* Cleaning would turn line breaks into spaces. */
static char *clean_lines(const char *text)
{
    buffer clean = {0};
    do {
        size_t length = strcspn(text, "\n");
        utf8_append_clean(&clean, text, length);
        text += length;
        buffer_append(&clean, text, *text != '\0');
    } while (*text++ != '\0');
    return buffer_take(&clean);
}

static given_value *value_new(const char *text)
{
    given_value *value = allocate(1, sizeof *value);
    if (!value)
        return NULL;
    value->raw = copy_text(text, strlen(text));
    value->clean = clean_lines(text);
    value->meaning = hash_of_text(text);
    if (value->raw && value->clean)
        return value;
    value_free(value);
    return NULL;
}

static void snapshot_free(snapshot *old)
{
    if (!old || !release_last(&old->refcount))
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
        copy->values[i] = old->values[i] ? retain(old->values[i], &old->values[i]->refcount) : NULL;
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
    assignment given = {row->shown.name, value->raw,
                        value->clean,    (char *)&draft->settings + row->offset,
                        row->choice_at,  &value->meaning};
    return !row->parse || row->parse(&given, error);
}

/* A further value of an option that repeats joins those from the same hand. */
static bool add_to_row(snapshot *draft, const option_row *row, const char *text, bool from_preset,
                       mondrian_error *error)
{
    const given_value *before = draft->values[row - option_rows];
    buffer joined = {0};
    if (text && row->shown.repeats && before && before->from_preset == from_preset)
        buffer_printf(&joined, "%s\n%s", before->raw, text);
    bool ok = joined.failed ? fail_memory(error)
                            : set_row(draft, row, joined.data ? joined.data : text, error);
    buffer_release(&joined);
    if (ok)
        draft->values[row - option_rows]->from_preset = from_preset;
    return ok;
}

static bool is_set_by_caller(const snapshot *draft, const option_row *row)
{
    const given_value *value = draft->values[row - option_rows];
    return value && !value->from_preset;
}

static void clear_preset_row(snapshot *draft, const option_row *row)
{
    if (!is_set_by_caller(draft, row))
        clear_row(draft, row);
}

/* An option, and one of a preset that would undo it. A palette does so only with one color. */
static const struct {
    const char *winner, *loser;
} rivals[] = {
    {"size", "cell"},        {"cell", "size"},    {"color-by", "fill"},   {"color-by", "palette"},
    {"color-by", "explain"}, {"palette", "fill"}, {"style", "fill"},      {"style", "palette"},
    {"style", "color-by"},   {"explain", "fill"}, {"explain", "palette"},
};

static bool is_switched_off(const snapshot *draft, const option_row *row)
{
    return !row->shown.argument && !*((const bool *)&draft->settings + row->offset);
}

static void let_flags_win(snapshot *draft)
{
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        const option_row *winner = find_option(rivals[i].winner, NULL);
        bool is_harmless = strcmp(rivals[i].loser, "palette") == 0
                           && draft->settings.paint.palette.pigment_count > 1;
        bool is_plain = strcmp(rivals[i].winner, "style") == 0 && draft->settings.figure.style == 0;
        if (is_set_by_caller(draft, winner) && !is_switched_off(draft, winner) && !is_harmless
            && !is_plain)
            clear_preset_row(draft, find_option(rivals[i].loser, NULL));
    }
}

static const char *switch_value(const char *text)
{
    static const char *const words[] = {"true", "false", "yes", "no", "on", "off", "1", "0"};
    for (size_t i = 0; text && i < COUNT_OF(words); i++)
        if (equals_in_any_case(text, words[i]))
            return words[i % 2];
    return text;
}

/* What the caller sets wins, before or after. A line that loses is still checked. */
static bool set_from_preset(void *closure, const char *name, const char *text,
                            mondrian_error *error)
{
    snapshot *draft = closure;
    const option_row *row = find_option(name, error);
    if (!row || (!row->parse && !fail_misuse(error, "a preset cannot name another")))
        return false;
    text = row->shown.argument ? text : switch_value(text);
    if (is_set_by_caller(draft, row)) {
        snapshot *trial = snapshot_copy(NULL, error);
        bool ok = trial && set_row(trial, row, text, error);
        snapshot_free(trial);
        return ok;
    }
    if (strcmp(name, "size") == 0 || strcmp(name, "cell") == 0)
        clear_preset_row(draft, find_option(*name == 's' ? "cell" : "size", NULL));
    return add_to_row(draft, row, text, true, error);
}

mondrian_options *mondrian_options_new(void)
{
    return allocate(1, sizeof(mondrian_options));
}

mondrian_options *mondrian_options_copy(const mondrian_options *options)
{
    mondrian_options *copy = mondrian_options_new();
    if (copy && options && options->current)
        copy->current = retain(options->current, &options->current->refcount);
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
    if (!draft)
        return false;
    bool ok = add_to_row(draft, row, value, false, error)
              && (row->parse || read_preset(value, set_from_preset, draft, error));
    let_flags_win(draft);
    return adopt(options, draft, ok);
}

bool mondrian_options_unset(mondrian_options *options, const char *name, mondrian_error *error)
{
    const option_row *row = find_option(name, error);
    snapshot *draft = row ? snapshot_copy(options->current, error) : NULL;
    if (!draft)
        return false;
    clear_row(draft, row);
    for (size_t i = 0; !row->parse && i < option_count; i++)
        clear_preset_row(draft, &option_rows[i]);
    return adopt(options, draft, true);
}

const char *mondrian_options_get(const mondrian_options *options, const char *name)
{
    const option_row *row = options && options->current ? find_option(name, NULL) : NULL;
    const given_value *value = row ? options->current->values[row - option_rows] : NULL;
    return value ? value->raw : NULL;
}

settings *options_edit(mondrian_options *options)
{
    snapshot *draft = snapshot_copy(options->current, NULL);
    return draft && adopt(options, draft, true) ? &draft->settings : NULL;
}

bool mondrian_options_set_progress(mondrian_options *options, mondrian_progress_fn progress,
                                   void *closure, mondrian_error *error)
{
    settings *chosen = options_edit(options);
    if (!chosen)
        return fail_memory(error);
    chosen->paint.search.progress = progress;
    chosen->paint.search.closure = closure;
    return true;
}

void hash_drawing_options(hash *sum, const mondrian_options *options)
{
    for (size_t i = 0; options && options->current && i < option_count; i++) {
        const option_row *row = &option_rows[i];
        const given_value *value = options->current->values[i];
        if (!value || !row->parse
            || !(row->shown.uses & (MONDRIAN_FOR_DRAWING | MONDRIAN_FOR_COLORING))
            || is_switched_off(options->current, row))
            continue;
        hash_text(sum, row->shown.name);
        hash_another(sum, value->meaning);
    }
}

const settings *settings_of(const mondrian_options *options)
{
    static const settings defaults;
    return options && options->current ? &options->current->settings : &defaults;
}
