#include "api/option_values.h"

#include "base/ascii.h"
#include "base/decimal.h"
#include "base/decode.h"
#include "output/output.h"
#include "output/pdf/press.h"
#include "paint/color_text.h"
#include "paint/selector.h"

#include <errno.h>
#include <math.h>
#include <mondrian/facts.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_COUNT = 1000000
};

static const double LONGEST_LENGTH = 1e12; /* in any unit; far past what a format holds */

static bool refuse(const assignment *given, const char *expected, mondrian_error *error)
{
    return fail_misuse(error, "--%s takes %s, not '%.60s'", given->name, expected, given->value);
}

bool set_switch(const assignment *given, mondrian_error *error)
{
    bool on = strcmp(given->value, "true") == 0;
    if (!on && strcmp(given->value, "false") != 0)
        return refuse(given, "true or false", error);
    *(bool *)given->field = on;
    return true;
}

bool set_string(const assignment *given, mondrian_error *error)
{
    (void)error;
    *(const char **)given->field = given->clean;
    return true;
}

static bool find_choice(const assignment *given, size_t *index, mondrian_error *error)
{
    for (*index = 0; given->choice_at(*index).name; ++*index)
        if (strcmp(given->choice_at(*index).name, given->value) == 0)
            return true;
    buffer names = {0};
    for (size_t i = 0; i < *index; i++)
        buffer_printf(&names, "%s%s",
                      i == 0           ? ""
                      : i + 1 < *index ? ", "
                                       : " or ",
                      given->choice_at(i).name);
    if (names.failed)
        fail_memory(error);
    else
        refuse(given, names.data, error);
    buffer_release(&names);
    return false;
}

bool set_choice_name(const assignment *given, mondrian_error *error)
{
    size_t index;
    if (!find_choice(given, &index, error))
        return false;
    *(const char **)given->field = given->choice_at(index).name;
    return true;
}

_Static_assert(sizeof(touch) == sizeof(unsigned), "set_choice_index stores an unsigned");

bool set_choice_index(const assignment *given, mondrian_error *error)
{
    size_t index;
    if (!find_choice(given, &index, error))
        return false;
    memcpy(given->field, &(unsigned){(unsigned)index}, sizeof(unsigned));
    return true;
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
        size_t index;
        if (!find_choice(&one, &index, error))
            return false;
        if (index > 0 && !has_label_kind(*labels, (label_kind)(index - 1)))
            labels->kinds[labels->count++] = (label_kind)(index - 1);
    } while (*rest);
    return true;
}

bool set_form(const assignment *given, mondrian_error *error)
{
    return check_form(given->value, error) && set_string(given, error);
}

bool set_encoding(const assignment *given, mondrian_error *error)
{
    return check_encoding(given->value, error) && set_string(given, error);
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

bool set_picks(const assignment *given, mondrian_error *error)
{
    place_ranges picks = {0};
    bool ok = parse_picks(given->clean, &picks, error);
    free(picks.items);
    return ok && set_string(given, error);
}

bool set_tests(const assignment *given, mondrian_error *error)
{
    char *tests = split_lines(given->clean);
    bool ok = tests || fail_memory(error);
    for (size_t at = 0; ok && at <= strlen(given->clean); at += strlen(tests + at) + 1)
        ok = mondrian_facts_test(NULL, tests + at, NULL, error);
    free(tests);
    return ok && set_string(given, error);
}

bool set_limit(const assignment *given, mondrian_error *error)
{
    return parse_positive(given->value, strlen(given->value), given->field)
           || refuse(given, "a whole number from 1 up", error);
}

bool set_shard(const assignment *given, mondrian_error *error)
{
    shard *own = given->field;
    const char *slash = strchr(given->value, '/');
    return (slash && parse_positive(given->value, (size_t)(slash - given->value), &own->number)
            && parse_positive(slash + 1, strlen(slash + 1), &own->count)
            && own->number <= own->count)
           || refuse(given, "K/N with K from 1 to N, such as 2/8", error);
}

static bool read_whole_number(const char *text, uint64_t *number)
{
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return text[0] != '\0' && text[strspn(text, "0123456789")] == '\0' && errno == 0;
}

bool set_count(const assignment *given, mondrian_error *error)
{
    uint64_t count;
    if (!read_whole_number(given->value, &count) || count < 1 || count > MOST_COUNT)
        return refuse(given, "a whole number from 1 to 1,000,000", error);
    *(int *)given->field = (int)count;
    return true;
}

bool set_seed(const assignment *given, mondrian_error *error)
{
    uint64_t seed;
    if (!read_whole_number(given->value, &seed))
        return refuse(given, "a whole number from 0 up", error);
    *(uint64_t *)given->field = seed;
    return true;
}

bool set_dpi(const assignment *given, mondrian_error *error)
{
    const char *rest = given->value;
    double dpi;
    if (!read_decimal(&rest, &dpi) || *rest != '\0' || dpi < 1 || dpi > 100000)
        return refuse(given, "a number from 1 to 100,000", error);
    *(double *)given->field = dpi;
    return true;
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
    length parsed;
    if (!parse_length(given->value, &parsed))
        return refuse(given, "a length such as 24, 24px, 10pt, 3mm, 1.5cm, 2in or 2%", error);
    if (parsed.value > LONGEST_LENGTH)
        return fail_as(error, MONDRIAN_MISUSE, "too-large",
                       "--%s is past the limit of 65,535 pixels a side in a PNG or GIF, and "
                       "1,000,000 in other formats",
                       given->name);
    *(length *)given->field = parsed;
    return true;
}

bool set_positive_length(const assignment *given, mondrian_error *error)
{
    length parsed;
    if (parse_length(given->value, &parsed) && parsed.value == 0)
        return refuse(given, "a length above 0", error);
    return set_length(given, error);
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
    extent inches;
    if (!parse_paper(given->value, &inches) || fmax(inches.width, inches.height) > LONGEST_LENGTH)
        return refuse(given, "A0 to A6, letter, legal, tabloid, or a size such as 50x70cm", error);
    *(extent *)given->field = inches;
    return true;
}

bool set_palette(const assignment *given, mondrian_error *error)
{
    palette loaded;
    if (!palette_load(given->value, &loaded, error))
        return false;
    *(palette *)given->field = loaded;
    *given->meaning = (hash){{loaded.ink | (uint64_t)loaded.empty << 32, loaded.paper}};
    hash_number(given->meaning, loaded.names_paper);
    for (int i = 0; i < loaded.pigment_count; i++)
        hash_number(given->meaning,
                    (int64_t)((uint64_t)loaded.names[i] << 32 | loaded.pigments[i]));
    return true;
}

bool set_press_profile(const assignment *given, mondrian_error *error)
{
    press *trial = press_open(given->value, error);
    if (!trial)
        return false;
    press_free(trial);
    FILE *file = fopen(given->value, "rb");
    if (!file)
        return fail_system(error, "read", given->value);
    *given->meaning = (hash){{0}};
    char block[1 << 12];
    for (size_t length; (length = fread(block, 1, sizeof block, file)) > 0;)
        hash_data(given->meaning, block, length);
    fclose(file);
    *(const char **)given->field = given->value;
    return true;
}

bool set_color_by(const assignment *given, mondrian_error *error)
{
    size_t index;
    if (!find_choice(given, &index, error))
        return false;
    *(chosen_mode *)given->field = (chosen_mode){true, (color_by)index};
    return true;
}

bool set_fill(const assignment *given, mondrian_error *error)
{
    return check_fill(given->clean, error) && set_string(given, error);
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
