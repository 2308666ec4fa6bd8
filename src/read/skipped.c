#include "read/skipped.h"

#include "read/fields.h"
#include "read/margins.h"

enum {
    ENOUGH_WEIGHT = 2
};

/* Data has the numbers of a rectangle and few words, or a row of letters. Progress has a word for
 * each number, or times and percentages. */
static int weight_of(substring text, int *count)
{
    int numbers = 0;
    int words = 0;
    int rows = 0;
    while (!is_empty(text)) {
        const char *start = text.start;
        bool has_triple = false;
        for (; is_letter(first_byte(text)); text.start++)
            has_triple = has_triple
                         || (text.start - start >= 2 && *text.start == text.start[-1]
                             && *text.start == text.start[-2]);
        rows +=
            has_triple && text.start - start > 3 && !is_digit(first_byte(text)) && *start != 'x';
        words += !has_triple && text.start - start > 2;
        if (text.start > start)
            continue;
        skip_any(&text, "0123456789");
        numbers += text.start > start;
        if (text.start > start
            && (first_byte(text) == '%'
                || (is_one_of(first_byte(text), ".:") && is_digit(text.start[1])
                    && text.start[1] != '0')))
            words += 2;
        text.start += text.start == start;
    }
    *count = rows > 0 ? 0 : numbers;
    if (numbers >= RECT_NUMBERS && numbers >= 2 * words)
        return numbers >= 3 * RECT_NUMBERS ? ENOUGH_WEIGHT : 1;
    return rows;
}

bool skip_data(skipped_lines *run, const line *in, bool is_stray_row, diagnostics *found)
{
    int numbers = 0;
    int weight = is_comment(in->text) ? 0
                 : is_stray_row       ? ENOUGH_WEIGHT
                                      : weight_of(in->text, &numbers);
    if (weight == 0)
        return false;
    if (run->weight == 1 && numbers != run->numbers && !is_stray_row)
        report_skipped(run, false, found); /* one odd line is too little to tell */
    run->numbers = numbers;
    if (run->weight == 0) {
        run->first = line_span(in, in->text);
        found->failed |= !source_keep(&run->source, in->number, in->first_column, in->whole.start,
                                      length_of(in->whole));
    }
    run->last = in->number;
    run->weight = min_int(run->weight + weight, ENOUGH_WEIGHT);
    return true;
}

void report_skipped(skipped_lines *run, bool is_warning, diagnostics *found)
{
    fault unread = {"unread-text", run->first,
                    "write `# ` before what is no board; --from names a form, or a list's fields",
                    is_warning, .source = &run->source};
    if (run->weight == ENOUGH_WEIGHT && run->last > run->first.line)
        diagnose(found, &unread, "lines %ld to %ld look like data, but are part of no board",
                 run->first.line, run->last);
    else if (run->weight == ENOUGH_WEIGHT)
        diagnose(found, &unread, "this line looks like data, but is part of no board");
    source_release(&run->source);
    *run = (skipped_lines){0};
}
