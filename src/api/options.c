/* Setting options, singly or from a preset. A change is made in a draft, so a failed one changes
 * nothing. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include "api/option_table.h"
#include "base/ascii.h"
#include "base/decode.h"
#include "base/utf8.h"
#include "figure/styles/styles.h"

#include <errno.h>
#include <sched.h>
#include <stdio.h>
#include <unistd.h>

enum {
    LARGEST_FILE = 1 << 16
};

static const double COLORING_SECONDS = 30;

static const struct {
    mondrian_choice choice;
    const char *text;
} builtins[] = {
#include "builtin_presets.inc"
};

mondrian_choice builtin_preset_at(size_t index)
{
    return index < COUNT_OF(builtins) ? builtins[index].choice : (mondrian_choice){0};
}

/* A value as it was given. Settings point into it. */
typedef struct given_value {
    refcount refcount;
    char *raw;
    char *clean;
    hash meaning;
    bool from_preset;
} given_value;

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

/* `earlier` is NULL, or a value whose lines come first. */
static given_value *value_new(const given_value *earlier, const char *text)
{
    given_value *value = allocate(1, sizeof *value);
    if (!value)
        return NULL;
    buffer raw = {0};
    buffer_printf(&raw, "%s%s%s", earlier ? earlier->raw : "", earlier ? "\n" : "", text);
    value->raw = buffer_take(&raw);
    if (value->raw && (value->clean = clean_lines(value->raw)))
        return value;
    value_free(value);
    return NULL;
}

/* Fills zeroed options, which then share their values with the original. */
static void share_values(const mondrian_options *original, mondrian_options *copy)
{
    copy->settings = original->settings;
    for (size_t i = 0; i < option_count; i++)
        if (original->values[i])
            copy->values[i] = retain(original->values[i], &original->values[i]->refcount);
}

static void release_values(mondrian_options *options)
{
    for (size_t i = 0; i < option_count; i++)
        value_free(options->values[i]);
}

static void clear_row(mondrian_options *draft, const option_row *row)
{
    memset((char *)&draft->settings + row->offset, 0, row->size);
    value_free(draft->values[row - option_rows]);
    draft->values[row - option_rows] = NULL;
}

/* A further value of an option that repeats joins those from the same hand. */
static bool set_row(mondrian_options *draft, const option_row *row, const char *text,
                    bool from_preset, mondrian_error *error)
{
    if (!text && row->shown.argument)
        return fail_misuse(error, "--%s needs a value", row->shown.name);
    const given_value *before = draft->values[row - option_rows];
    bool joins = row->shown.repeats && before && before->from_preset == from_preset;
    given_value *value = value_new(joins ? before : NULL, text ? text : "true");
    if (!value)
        return fail_memory(error);
    clear_row(draft, row);
    draft->values[row - option_rows] = value;
    value->from_preset = from_preset;
    value->meaning = hash_of_text(value->raw);
    assignment given = {row, value->raw, value->clean, (char *)&draft->settings + row->offset,
                        &value->meaning};
    return !row->parse || row->parse(&given, error);
}

static bool is_set_by_caller(const mondrian_options *draft, const option_row *row)
{
    const given_value *value = draft->values[row - option_rows];
    return value && !value->from_preset;
}

static void clear_preset_row(mondrian_options *draft, const option_row *row)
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

static bool is_switched_off(const mondrian_options *draft, const option_row *row)
{
    return !row->shown.argument && !*((const bool *)&draft->settings + row->offset);
}

static void let_flags_win(mondrian_options *draft)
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
static bool set_from_preset(mondrian_options *draft, const char *name, const char *text,
                            mondrian_error *error)
{
    const option_row *row = find_option(name, error);
    if (!row || (!row->parse && !fail_misuse(error, "a preset cannot name another")))
        return false;
    text = row->shown.argument ? text : switch_value(text);
    if (is_set_by_caller(draft, row)) {
        mondrian_options trial = {0};
        bool ok = set_row(&trial, row, text, true, error);
        release_values(&trial);
        return ok;
    }
    if (strcmp(name, "size") == 0 || strcmp(name, "cell") == 0)
        clear_preset_row(draft, find_option(*name == 's' ? "cell" : "size", NULL));
    return set_row(draft, row, text, true, error);
}

static bool load_preset(const char *description, buffer *text, mondrian_error *error)
{
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        if (strcmp(description, builtins[i].choice.name) == 0)
            return decode_text(builtins[i].text, strlen(builtins[i].text), text, error);
    FILE *file = fopen(description, "rb");
    if (!file && errno == ENOENT && !strpbrk(description, "./"))
        return fail_misuse(error, "no preset is called '%.100s'; give journal, dark or a file",
                           description);
    if (!file)
        return fail_system(error, "read the preset", description);
    size_t length;
    char *bytes =
        read_small_file(file, "read the preset", description, LARGEST_FILE, &length, error);
    bool ok = bytes && decode_text(bytes, length, text, error);
    free(bytes);
    return ok
           && (utf8_valid_length(buffer_text(text), strlen(buffer_text(text))) == text->length
               || fail_misuse(error, "%.200s is no text in UTF-8", description));
}

static char *trim(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t", text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

/* A value in quotes ends with them. Otherwise a comment is a # between blanks, unlike a color. */
static char *bare_value(char *value)
{
    char *closing = *value == '"' || *value == '\'' ? strrchr(value + 1, *value) : NULL;
    const char *rest = closing ? closing + 1 + strspn(closing + 1, " \t") : "?";
    if (closing && (*rest == '\0' || *rest == '#')) {
        *closing = '\0';
        return value + 1;
    }
    char *comment = strstr(value, " # ");
    if (comment)
        *comment = '\0';
    return trim(value);
}

/* A file that a preset names is looked for beside the preset first. */
static const char *beside(const char *preset, const char *path, buffer *room)
{
    const char *slash = strrchr(preset, '/');
    if (!slash || *path == '/')
        return path;
    buffer_printf(room, "%.*s/%s", (int)(slash - preset), preset, path);
    return !room->failed && access(room->data, F_OK) == 0 ? room->data : path;
}

static bool read_preset_line(char *line, const char *preset, mondrian_options *draft,
                             mondrian_error *error)
{
    char *name = line + strspn(line, " \t-");
    if (*name == '\0' || strchr("#;[", *name))
        return true;
    char *end = name + strcspn(name, "=: \t");
    char *sign = end + strspn(end, " \t");
    bool has_value = *sign != '\0' && strncmp(sign, "# ", 2) != 0;
    const char *value = has_value ? bare_value(trim(sign + (*sign == '=' || *sign == ':'))) : NULL;
    *end = '\0';
    for (char *at = name; *at; at++)
        *at = (char)(*at == '_' ? '-' : to_lower(*at));
    buffer path = {0};
    if (value && (strcmp(name, "palette") == 0 || strcmp(name, "cmyk") == 0))
        value = beside(preset, value, &path);
    bool ok = path.failed ? fail_memory(error) : set_from_preset(draft, name, value, error);
    buffer_release(&path);
    return ok;
}

/* A preset is built in, or a file of `name = value` lines. A failure tells the line. */
static bool read_preset(const char *description, mondrian_options *draft, mondrian_error *error)
{
    buffer text = {0};
    bool ok = load_preset(description, &text, error);
    char *line = text.data;
    for (long number = 1; ok && line && *line; number++) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
        *end = '\0';
        ok = read_preset_line(line, description, draft, error);
        if (!ok && error && error->status != MONDRIAN_NO_MEMORY) {
            set_error(error, error->status, error->code, "%.200s:%ld: %s", description, number,
                      error->message);
            error->line = number;
        }
        line = next;
    }
    buffer_release(&text);
    return ok;
}

mondrian_options *mondrian_options_new(void)
{
    return allocate(1, sizeof(mondrian_options));
}

mondrian_options *mondrian_options_copy(const mondrian_options *options)
{
    mondrian_options *copy = mondrian_options_new();
    if (copy && options)
        share_values(options, copy);
    return copy;
}

void mondrian_options_free(mondrian_options *options)
{
    if (!options || !release_last(&options->refcount))
        return;
    release_values(options);
    free(options);
}

bool mondrian_options_set(mondrian_options *options, const char *name, const char *value,
                          mondrian_error *error)
{
    const option_row *row = find_option(name, error);
    mondrian_options draft = {0};
    share_values(options, &draft);
    bool ok = row && set_row(&draft, row, value, false, error)
              && (row->parse || read_preset(value, &draft, error));
    let_flags_win(&draft);
    release_values(ok ? options : &draft);
    if (ok)
        *options = draft;
    return ok;
}

bool mondrian_options_unset(mondrian_options *options, const char *name, mondrian_error *error)
{
    const option_row *row = find_option(name, error);
    if (!row)
        return false;
    clear_row(options, row);
    for (size_t i = 0; !row->parse && i < option_count; i++)
        clear_preset_row(options, &option_rows[i]);
    return true;
}

const char *mondrian_options_get(const mondrian_options *options, const char *name)
{
    const option_row *row = options ? find_option(name, NULL) : NULL;
    const given_value *value = row ? options->values[row - option_rows] : NULL;
    return value ? value->raw : NULL;
}

bool mondrian_options_set_progress(mondrian_options *options, mondrian_progress_fn progress,
                                   void *closure, mondrian_error *error)
{
    (void)error;
    options->settings.paint.search.progress = progress;
    options->settings.paint.search.closure = closure;
    return true;
}

void hash_drawing_options(hash *sum, const mondrian_options *options)
{
    for (size_t i = 0; i < option_count; i++) {
        const option_row *row = &option_rows[i];
        bool is_seen = row->shown.uses & (MONDRIAN_FOR_DRAWING | MONDRIAN_FOR_COLORING);
        if (options->values[i] && row->parse && is_seen && !is_switched_off(options, row)) {
            hash_text(sum, row->shown.name);
            hash_number(sum, (int64_t)options->values[i]->meaning.words[0]);
            hash_number(sum, (int64_t)options->values[i]->meaning.words[1]);
        }
    }
}

const settings *settings_of(const mondrian_options *options)
{
    static const settings defaults;
    return options ? &options->settings : &defaults;
}

const rule_set *settings_rules(const settings *chosen, const mondrian_tiling *tiling)
{
    const char *name = chosen->rules ? chosen->rules : tiling ? tiling->origin.rules : NULL;
    const rule_set *named = name ? rule_set_named(name) : NULL;
    return named ? named : rule_set_at(0);
}

bool settings_paint(const settings *chosen, paint_settings *out, mondrian_error *error)
{
    *out = chosen->paint;
    out->color_by = chosen->read.explain     ? COLOR_BY_MINIMUM
                    : chosen->color_by.given ? chosen->color_by.mode
                                             : style_color_by(&chosen->figure);
    out->no_lines = is_set(chosen->figure.border) && chosen->figure.border.value == 0;
    out->search.time_limit =
        chosen->time_limit.given ? chosen->time_limit.seconds : COLORING_SECONDS;
    return out->palette.pigment_count > 0
           || load_default_palette(out->color_by, &out->palette, error);
}

int32_t mondrian_options_palette_color(const mondrian_options *options, size_t index)
{
    palette colors = settings_of(options)->paint.palette;
    bool found = (colors.pigment_count > 0 || palette_load(DEFAULT_PALETTE, &colors, NULL))
                 && index < (size_t)colors.pigment_count;
    return found ? (int32_t)colors.pigments[index] : -1;
}

int mondrian_options_jobs(const mondrian_options *options)
{
    if (settings_of(options)->jobs > 0)
        return settings_of(options)->jobs;
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}

const char *mondrian_version(void)
{
    return MONDRIAN_VERSION;
}
