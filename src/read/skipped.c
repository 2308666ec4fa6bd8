#include "read/skipped.h"

#include "read/lex/row_kind.h"
#include "read/text/margins.h"

enum {
    ENOUGH_WEIGHT = 2,
    LINES_A_FIELD = 4 /* where each has lines of its own */
};

/* What a line has of data, and of other things. */
typedef struct tally {
    int numbers;
    int words; /* times, fractions and percentages too */
    int rows;  /* of letters */
    int zeros;
    int ones; /* that are no side, as in `1x5` */
} tally;

static tally take_tally(substring text)
{
    tally found = {0};
    for (substring part; !is_empty(part = take_word_or_number(&text));) {
        int number;
        bool is_padded = *part.start == '0' && is_digit(part.start[1]);
        if (parse_int(part, &number) && !is_padded && *part.end != '%') {
            found.numbers++;
            found.zeros += number == 0;
            found.ones += number == 1 && !is_letter(*part.end)
                          && !is_letter(part.start[-(found.numbers > 1)]);
        } else if (length_of(part) > 3 && is_letter_row(part) && *part.start != 'x') {
            found.rows++;
        } else {
            found.words +=
                is_padded
                || (length_of(part) > 2 && !is_among(part, "row col column width height"));
        }
    }
    return found;
}

static bool is_enough(const skipped_lines *run)
{
    return run->weight == ENOUGH_WEIGHT && run->has_origin;
}

/* `x: 0`, `- w = 4` and `$h` each start a line, as YAML, TOML and R print rectangles. */
static bool completes_fields(skipped_lines *run, const line *in)
{
    substring text = in->text;
    substring name = take_atom(&text);
    substring value = take_atom(&text);
    field which = is_empty(value) || is_digit(*value.start) ? field_named(name) : FIELD_OTHER;
    if (which >= FIELD_SIDE)
        return false;
    if (in->number > run->last_field + LINES_A_FIELD)
        run->fields.given = 0;
    run->last_field = in->number;
    set_number(&run->fields, which, 1);
    rect box;
    return record_rect(&run->fields, &box) != NO_RECTANGLE;
}

/* Lines of numbers have as many as each other and few words, and one of them has the origin, which
 * sizes, areas and a log's progress lack. */
bool skip_data(skipped_lines *run, const line *in, bool is_stray_row, diagnostics *found)
{
    if (is_comment(in->text))
        return false;
    tally seen = take_tally(in->text);
    bool is_sure = is_stray_row || completes_fields(run, in) || is_among(in->text, "locks");
    bool has_numbers = seen.numbers >= RECT_NUMBERS && seen.numbers >= 2 * seen.words;
    if (!is_sure && !has_numbers && seen.rows == 0)
        return false;
    int numbers = seen.rows > 0 ? 0 : seen.numbers;
    if (!is_sure && numbers != run->numbers && !is_enough(run))
        report_skipped(run, false, found);
    if (run->weight == 0) {
        run->first = line_span(in, in->text);
        found->failed |= !source_keep(&run->source, in->number, in->first_column, in->whole.start,
                                      length_of(in->whole));
    }
    run->numbers = numbers;
    run->last = in->number;
    run->has_origin |= is_sure || seen.rows > 0 || seen.zeros > 1 || seen.ones > 1;
    run->weight = is_sure || numbers >= 3 * RECT_NUMBERS
                      ? ENOUGH_WEIGHT
                      : min_int(run->weight + max_int(seen.rows, 1), ENOUGH_WEIGHT);
    return true;
}

void report_skipped(skipped_lines *run, bool is_warning, diagnostics *found)
{
    fault unread = {"unread-text", run->first,
                    "write `# ` before what is no board; --from names a form, or a list's fields",
                    is_warning, .source = &run->source};
    if (is_enough(run) && run->last > run->first.line)
        diagnose(found, &unread, "lines %ld to %ld look like data, but are part of no board",
                 run->first.line, run->last);
    else if (is_enough(run))
        diagnose(found, &unread, "this line looks like data, but is part of no board");
    source_release(&run->source);
    *run = (skipped_lines){.fields = run->fields, .last_field = run->last_field};
}
