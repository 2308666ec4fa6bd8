/* The kinds of value that options take. */
#include "api/option_table.h"
#include "base/ascii.h"
#include "base/decimal.h"
#include "output/pdf/press.h"
#include "paint/color_text.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_COUNT = 1000000
};

static const double LONGEST_LENGTH = 1e12; /* in any unit; far past what a format holds */

static bool refuse(const assignment *given, const char *expected, mondrian_error *error)
{
    return fail_misuse(error, "--%s takes %s, not '%.60s'", given->row->shown.name, expected,
                       given->value);
}

bool set_switch(const assignment *given, mondrian_error *error)
{
    *(bool *)given->field = strcmp(given->value, "true") == 0;
    return *(bool *)given->field || strcmp(given->value, "false") == 0
           || refuse(given, "true or false", error);
}

bool set_string(const assignment *given, mondrian_error *error)
{
    *(const char **)given->field = given->clean;
    return !given->row->check || given->row->check(given->clean, error);
}

static bool find_choice(const assignment *given, unsigned *index, mondrian_error *error)
{
    mondrian_choice (*choice_at)(size_t index) = given->row->choice_at;
    char names[sizeof error->message] = "";
    for (*index = 0; choice_at(*index).name; ++*index) {
        if (strcmp(choice_at(*index).name, given->value) == 0)
            return true;
        const char *separator = *index == 0 ? "" : choice_at(*index + 1).name ? ", " : " or ";
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", separator, choice_at(*index).name);
    }
    return refuse(given, names, error);
}

bool set_choice_name(const assignment *given, mondrian_error *error)
{
    return find_choice(given, &(unsigned){0}, error) && set_string(given, error);
}

_Static_assert(sizeof(touch) == sizeof(unsigned), "set_choice_index stores an unsigned");

bool set_choice_index(const assignment *given, mondrian_error *error)
{
    return find_choice(given, given->field, error);
}

/* Directly after "none" in the choices come the kinds, in their order. */
bool set_labels(const assignment *given, mondrian_error *error)
{
    label_list *labels = given->field;
    labels->given = true;
    const char *rest = given->value;
    do {
        char word[64];
        size_t length = strcspn(rest, ", ");
        snprintf(word, sizeof word, "%.*s", (int)length, rest);
        rest += length + strspn(rest + length, ", ");
        assignment one = *given;
        one.value = word;
        unsigned index;
        if (!find_choice(&one, &index, error))
            return false;
        if (index > 0 && !has_label_kind(*labels, (label_kind)(index - 1)))
            labels->kinds[labels->count++] = (label_kind)(index - 1);
    } while (*rest);
    return true;
}

bool set_format(const assignment *given, mondrian_error *error)
{
    return find_format(given->value, error) && set_string(given, error);
}

bool set_path(const assignment *given, mondrian_error *error)
{
    *(const char **)given->field = given->value;
    return *given->value || refuse(given, "a file's name", error);
}

/* Reads a whole number from 1 up, and moves past it. One too long for a long becomes LONG_MAX,
 * which no input reaches. */
static bool read_positive(const char **text, long *number)
{
    *number = is_digit(**text) ? strtol(*text, NULL, 10) : 0;
    *text += strspn(*text, "0123456789");
    return *number >= 1;
}

static int compare_ranges(const void *a, const void *b)
{
    long first = ((const place_range *)a)->first;
    long second = ((const place_range *)b)->first;
    return (first > second) - (first < second);
}

bool parse_picks(const char *text, place_ranges *out, mondrian_error *error)
{
    const char *at = text;
    do {
        place_range range;
        at += strspn(at, " ");
        bool ok = read_positive(&at, &range.first);
        range.last = range.first;
        if (ok && strncmp(at, "..", 2) == 0) {
            at += 2;
            ok = read_positive(&at, &range.last) && range.first <= range.last;
        }
        at += strspn(at, " ");
        if (!ok || !strchr(",\n", *at))
            return fail_misuse(
                error,
                "--pick takes places from 1 up and rising ranges, such as 3,10..20, not '%.60s'",
                text);
        if (!ARRAY_PUSH(out, range))
            return fail_memory(error);
    } while (*at++ != '\0');
    qsort(out->items, out->count, sizeof *out->items, compare_ranges);
    return true;
}

bool set_limit(const assignment *given, mondrian_error *error)
{
    const char *at = given->value;
    return (read_positive(&at, given->field) && *at == '\0')
           || refuse(given, "a whole number from 1 up", error);
}

bool set_shard(const assignment *given, mondrian_error *error)
{
    shard *own = given->field;
    const char *at = given->value;
    return (read_positive(&at, &own->number) && *at++ == '/' && read_positive(&at, &own->count)
            && *at == '\0' && own->number <= own->count)
           || refuse(given, "K/N with K from 1 to N, such as 2/8", error);
}

bool set_count(const assignment *given, mondrian_error *error)
{
    long count;
    const char *at = given->value;
    if (!read_positive(&at, &count) || *at != '\0' || count > MOST_COUNT)
        return refuse(given, "a whole number from 1 to 1,000,000", error);
    *(int *)given->field = (int)count;
    return true;
}

bool set_seed(const assignment *given, mondrian_error *error)
{
    const char *text = given->value;
    errno = 0;
    *(uint64_t *)given->field = strtoull(text, NULL, 10);
    return (*text && text[strspn(text, "0123456789")] == '\0' && errno == 0)
           || refuse(given, "a whole number from 0 up", error);
}

bool set_dpi(const assignment *given, mondrian_error *error)
{
    const char *rest = given->value;
    double *dpi = given->field;
    return (read_decimal(&rest, dpi) && *rest == '\0' && *dpi >= 1 && *dpi <= 100000)
           || refuse(given, "a number from 1 to 100,000", error);
}

static bool parse_seconds(const char *text, double *seconds)
{
    static const struct {
        const char *suffix;
        double seconds;
    } units[] = {{"", 1}, {"s", 1}, {"ms", 0.001}, {"m", 60}, {"min", 60}, {"h", 3600}};
    if (!read_decimal(&text, seconds))
        return false;
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (strcmp(text, units[i].suffix) == 0) {
            *seconds *= units[i].seconds;
            return true;
        }
    return false;
}

bool set_time_limit(const assignment *given, mondrian_error *error)
{
    time_limit *limit = given->field;
    *limit = (time_limit){true, INFINITY};
    return strcmp(given->value, "none") == 0 || parse_seconds(given->value, &limit->seconds)
           || refuse(given, "seconds, a time such as 5m or 2h, or none", error);
}

bool set_frame_time(const assignment *given, mondrian_error *error)
{
    double *seconds = given->field;
    return (parse_seconds(given->value, seconds) && *seconds >= 0.01 && *seconds <= 200)
           || refuse(given, "from 0.01 to 200 seconds", error);
}

bool set_length(const assignment *given, mondrian_error *error)
{
    length *parsed = given->field;
    if (!parse_length(given->value, parsed))
        return refuse(given, "a length such as 24, 24px, 10pt, 3mm, 1.5cm, 2in or 2%", error);
    return parsed->value <= LONGEST_LENGTH
           || fail_as(error, MONDRIAN_MISUSE, "too-large",
                      "--%s is past the limit of 65,535 pixels a side in a PNG or GIF, and "
                      "1,000,000 in other formats",
                      given->row->shown.name);
}

bool set_positive_length(const assignment *given, mondrian_error *error)
{
    return set_length(given, error)
           && (((length *)given->field)->value != 0 || refuse(given, "a length above 0", error));
}

bool set_picture_size(const assignment *given, mondrian_error *error)
{
    picture_size *size = given->field;
    if (!parse_picture_size(given->value, size))
        return refuse(given, "a length such as 800 or 12cm, or a page such as 1920x1080", error);
    return (is_set(size->height) && fmax(size->side.value, size->height.value) <= LONGEST_LENGTH)
           || set_positive_length(given, error);
}

bool set_paper(const assignment *given, mondrian_error *error)
{
    extent *inches = given->field;
    return (parse_paper(given->value, inches)
            && fmax(inches->width, inches->height) <= LONGEST_LENGTH)
           || refuse(given, "A0 to A6, letter, legal, tabloid, or a size such as 50x70cm", error);
}

bool set_palette(const assignment *given, mondrian_error *error)
{
    palette *loaded = given->field;
    if (!palette_load(given->value, loaded, error))
        return false;
    *given->meaning = (hash){{loaded->ink | (uint64_t)loaded->empty << 32, loaded->paper}};
    hash_number(given->meaning, loaded->names_paper);
    for (int i = 0; i < loaded->pigment_count; i++)
        hash_number(given->meaning,
                    (int64_t)((uint64_t)loaded->names[i] << 32 | loaded->pigments[i]));
    return true;
}

bool set_press_profile(const assignment *given, mondrian_error *error)
{
    press *trial = press_open(given->value, error);
    if (!trial)
        return false;
    *given->meaning = (hash){{0}};
    hash_data(given->meaning, trial->profile.data, trial->profile.length);
    press_free(trial);
    return set_path(given, error);
}

bool set_color_by(const assignment *given, mondrian_error *error)
{
    chosen_mode *chosen = given->field;
    return (chosen->given = find_choice(given, (unsigned *)&chosen->mode, error));
}

bool set_color(const assignment *given, mondrian_error *error)
{
    chosen_color *chosen = given->field;
    chosen->given = parse_color(given->value, strlen(given->value), &chosen->color);
    return chosen->given || refuse(given, COLOR_EXAMPLES, error);
}

bool set_color_or_none(const assignment *given, mondrian_error *error)
{
    chosen_color *chosen = given->field;
    chosen->given = chosen->none =
        equals_in_any_case(given->value, "none") || equals_in_any_case(given->value, "transparent");
    return chosen->none || set_color(given, NULL)
           || refuse(given, "none, or " COLOR_EXAMPLES, error);
}
