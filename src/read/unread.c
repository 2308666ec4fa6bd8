/* Accounting for the lines that look like data, but are part of no board. */
#include "read/grid/grid.h"

/* Data is a row of letters, or four numbers and no word. Among words, four numbers or single
 * letters in a row count in lines that start alike, if one has two equal neighbors as an origin or
 * a tile has. */
bool note_unread_line(read_state *reader, unread_text *run, const line *skipped)
{
    substring text = skipped->text;
    int numbers = 0;
    int series = 0;
    bool has_words = has_byte(text, '%');
    bool has_row = false;
    bool has_pair = false;
    for (substring atom, previous = {0}; !is_empty(atom = take_atom(&text)); previous = atom) {
        bool is_word = false;
        for (const char *at = atom.start; at < atom.end; at++) {
            numbers += is_digit(*at) && (at == atom.start || !is_digit(at[-1]));
            is_word |= at > atom.start && is_letter(*at) && is_letter(at[-1]);
        }
        series = series < RECT_NUMBERS && (is_word || has_byte(atom, '.')) ? 0 : series + 1;
        has_pair = series > 1 && (has_pair || same_text(atom, previous));
        has_words |= is_word;
        has_row |= is_row_of_letters(atom);
    }
    bool is_bare = has_row || (numbers >= RECT_NUMBERS && !has_words);
    char initial = first_byte(skipped->text);
    if (is_comment(skipped->text) || is_prompt(skipped->text)
        || (!is_bare && (series < RECT_NUMBERS || (run->last > 0 && initial != run->initial))))
        return false;
    if (run->last == 0) {
        *run = (unread_text){line_span(skipped, skipped->text), .initial = initial};
        if (!source_keep(&run->source, skipped->number, skipped->first_column, skipped->whole.start,
                         length_of(skipped->whole)))
            fail_memory(&reader->error);
    }
    reader->above.last_data = run->last = skipped->number;
    run->is_sure |= is_bare || has_pair;
    return true;
}

mondrian_tiling *refuse_unread_text(read_state *reader, unread_text *run)
{
    mondrian_tiling *refusal =
        run->is_sure && run->last > run->first.line ? ruined_board(reader) : NULL;
    fault unread = {
        "unread-text", run->first, .source = &run->source,
        .hint = "give rows lines of their own, with no code, notes or other boards beside them; "
                "give a list a header such as x,y,w,h; or write `# ` before what is no board"};
    if (refusal) {
        refusal->origin = (origin){.at = run->first, .damaged = true};
        diagnose(&refusal->origin.faults, &unread,
                 "lines %ld to %ld look like data, but are part of no board", run->first.line,
                 run->last);
        reader->boards++;
    }
    if (refusal && refusal->origin.faults.failed)
        fail_memory(&reader->error);
    if (run->last > 0)
        source_release(&run->source);
    run->last = 0;
    return refusal;
}
