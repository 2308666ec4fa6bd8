/* Lists in any wording, such as `Rect(0, 0, 4, 2)` or `piece 1: 4x2 from 0,0`: lines of one
 * pattern, whose numbers make a table. It is believed only if --from names its columns, or if they
 * are rectangles that cover a board exactly. */
#include "read/blocks/last_grid.h"
#include "read/blocks/row_style.h"
#include "read/forms/forms.h"
#include "read/forms/numbers.h"

enum {
    MAX_PARTS = 64,
    MAX_PHRASES = 5000,
    FEWEST_PHRASES = 3
};

typedef struct phrase {
    substring parts[MAX_PARTS];
    size_t count;
    uint64_t numbers; /* a bit for each part that is one */
    char first_sign;  /* after the first part */
    bool has_origin;
} phrase;

static bool split_phrase(const line *in, phrase *found)
{
    substring text = in ? without_comment(in->text) : substring_of("");
    int lowest[2] = {0}; /* how many numbers are 0, and 1 */
    found->count = found->numbers = 0;
    found->first_sign = '\0';
    for (substring part;
         found->count < MAX_PARTS && !is_empty(part = take_word_or_number(&text));) {
        int number;
        if (parse_int(part, &number) && (number == 0 || number == 1))
            lowest[number]++;
        found->numbers |= (uint64_t)is_number(part) << found->count;
        if (found->count == 0)
            found->first_sign = *part.end;
        found->parts[found->count++] = part;
    }
    found->has_origin = lowest[0] > 1 || lowest[1] > 1;
    return is_empty(text) && __builtin_popcountll(found->numbers) >= RECT_NUMBERS
           && !is_comment(in->text);
}

/* A row of a rectangle's numbers, numbered or not, or of labels that are all written alike. */
static bool is_plain_row(read_state *reader, const line *in)
{
    split_line *row = &reader->upper;
    row_style style = guess_style(in, false);
    substring rest = in->text;
    int number;
    if (take_row_number(&rest, &number) && is_one_of(rest.start[-1], " |")
        && has_any((substring){in->text.start, rest.start}, ":|.)"))
        style = guess_style(in, true);
    split_row(in, &style, row);
    const cell_run *runs = row->cells.runs.items;
    int numbers = count_numbers(&row->cells);
    bool are_alike = row->cells.count > 2;
    for (size_t i = 0; are_alike && i < row->cells.runs.count; i++)
        are_alike = same_shape(runs[i].label, runs[0].label);
    return are_alike
           || (row->kind <= KIND_HEADING && numbers + 2 >= row->cells.count
               && numbers >= RECT_NUMBERS && !has_byte(row->text, ':'));
}

/* What lines of one pattern have in common. */
typedef struct pattern {
    size_t lines;
    uint64_t values;   /* the parts that are numbers, or that differ */
    uint64_t counters; /* those that only count the lines */
    bool has_origin;
} pattern;

static pattern match_phrases(read_state *reader, const phrase *first)
{
    pattern found = {1, first->numbers, first->numbers, first->has_origin};
    for (phrase next;
         found.lines < MAX_PHRASES && split_phrase(peek_line(reader, found.lines), &next)
         && next.count == first->count && next.numbers == first->numbers
         && next.first_sign == first->first_sign;
         found.lines++) {
        found.has_origin |= next.has_origin;
        for (size_t i = 0; i < next.count; i++) {
            int start;
            int number;
            found.values |= (uint64_t)!same_text(next.parts[i], first->parts[i]) << i;
            if (!parse_int(first->parts[i], &start) || !parse_int(next.parts[i], &number)
                || number - start != (int)found.lines)
                found.counters &= ~(UINT64_C(1) << i);
        }
    }
    return found;
}

static void fill_table(read_state *reader, size_t count, uint64_t values, table *rows)
{
    for (size_t ahead = 0; ahead < count && is_going(reader); ahead++) {
        const line *in = peek_line(reader, ahead);
        span at = line_span(in, in->text);
        phrase each;
        split_phrase(in, &each);
        for (size_t i = 0; i < each.count; i++)
            if (values >> i & 1 && length_of(each.parts[i]) <= LONGEST_LABEL)
                table_add(reader, rows, each.parts[i], 1, at);
        table_end_row(reader, rows, at);
    }
}

/* A damaged line may have cut the list short, at either end. */
static void note_neighbors(read_state *reader, readings *all)
{
    uint32_t wording = wording_of(peek_line(reader, 0)->text);
    reader->last_grid =
        (grid_summary){{1, RECT_NUMBERS}, reader->last_phrase, .is_list = true, .wording = wording};
    bool is_cut = false;
    for (size_t i = 0; wording && i < COUNT_OF(reader->above.recent); i++)
        is_cut = is_cut || wording_of(contents_of(&reader->above.recent[i])) == wording;
    for (size_t i = 0; is_cut && i < all->count; i++) {
        all->items[i].support = PARSES;
        all->items[i].doubt = "a line above it looks like one more rectangle";
    }
}

mondrian_tiling *read_phrases(read_state *reader)
{
    const line *front = peek_line(reader, 0);
    phrase first;
    if (!front || front->number <= reader->last_phrase || !split_phrase(front, &first)
        || is_plain_row(reader, front))
        return NULL;
    pattern found = match_phrases(reader, &first);
    size_t count = found.lines;
    reader->last_phrase = peek_line(reader, count - 1)->number;
    bool is_declared =
        count > 1 && reader->fields.count == (size_t)__builtin_popcountll(found.values);
    bool may_be_cover = reader->fields.count == 0 && count >= FEWEST_PHRASES && found.has_origin;
    if (count == MAX_PHRASES || !(is_declared || may_be_cover))
        return NULL;

    /* Numbered rows of a grid would pass for strips. */
    bool skips_counters = !is_declared && __builtin_popcountll(first.numbers) > RECT_NUMBERS;
    uint64_t values = found.values & ~(skips_counters ? found.counters & -found.counters : 0);

    table rows = {.wording = front->text, .declared = reader->above.declared};
    readings all = {.count = 0};
    fill_table(reader, count, values, &rows);
    if (is_declared)
        take_lines(reader, count);
    if (is_going(reader))
        propose_lists(reader, &rows, (grid_evidence){0}, &all);
    table_release(&rows);
    if (!is_declared)
        drop_board(reader); /* where orders failed, they left their place */
    if (!is_declared && all.count > 0) {
        note_neighbors(reader, &all);
        take_lines(reader, count);
    }
    return decide(reader, &all);
}
