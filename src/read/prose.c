#include "read/prose.h"

#include "base/utf8.h"

bool is_comment(slice text)
{
    return slice_first(text) == '#' && (slice_length(text) == 1 || is_space(text.start[1]));
}

/* A lone character after the # is a cell of a grid that has # for a label. */
slice without_comment(slice text)
{
    const char *at = slice_is_empty(text) ? NULL : memchr(text.start, '#', slice_length(text));
    if (!at || at == text.start || !is_space(at[-1]) || !is_comment((slice){at, text.end}))
        return text;
    for (const char *next = at + 2; next + 1 < text.end; next++)
        if (!is_space(next[0]) && !is_space(next[1]))
            return slice_trim((slice){text.start, at});
    return text;
}

static bool is_drawing(uint32_t character)
{
    return character < 0x80 ? is_one_of((char)character, "-=+*~#|: \t")
                            : (character >= 0x2500 && character <= 0x257F) || character == 0x2014;
}

bool is_rule(slice text)
{
    if (is_letter(slice_first(text)) || is_digit(slice_first(text)))
        return false;
    slice fence = text;
    slice language;
    if (take_text(&fence, "```") || take_text(&fence, "~~~")) {
        skip_any(&fence, "`~");
        take_word(&fence, &language);
        if (slice_is_empty(fence))
            return true;
    }
    int strokes = 0;
    while (!slice_is_empty(text)) {
        uint32_t character = 0;
        size_t length = utf8_decode(text.start, slice_length(text), &character);
        if (length == 0 || !is_drawing(character))
            return false;
        strokes += !is_one_of(*text.start, "| \t");
        text.start += length;
    }
    return strokes >= 2;
}

bool parse_size(slice text, size *sides)
{
    bool named = false;
    while (take_keyword(&text, "board grid size n order dimensions"))
        named = true;
    skip_any(&text, named ? " :=" : "");
    size found;
    if (!take_int(&text, &found.height))
        return false;
    found.width = found.height;
    bool crossed = take_times(&text);
    skip_any(&text, crossed ? "" : ",;");
    bool paired = take_int(&text, &found.width);
    skip_any(&text, " \t,;:");
    if (!slice_is_empty(text) || !(paired || (named && !crossed)) || shorter(found) < 1)
        return false;
    *sides = found;
    return true;
}

/* `Board 2` counts boards, where `board 2 x 2` and `n = 2` measure one. */
static bool counts_boards(slice text)
{
    int number;
    if (!take_keyword(&text, "board grid") || !take_int(&text, &number))
        return false;
    skip_any(&text, " :");
    return slice_is_empty(text);
}

/* Takes off a spreadsheet's empty fields and quotes, and the ornaments of a banner. */
static slice bare_title(slice text)
{
    while (!slice_is_empty(text) && is_one_of(text.end[-1], ",; \t"))
        text.end--;
    if (slice_length(text) >= 2 && *text.start == '"' && text.end[-1] == '"')
        text = (slice){text.start + 1, text.end - 1};
    slice inner = text;
    skip_any(&inner, "-=*#~|/ ,;\t");
    if (inner.start == text.start || (inner.start == text.start + 1 && *text.start != '|'))
        return text;
    while (!slice_is_empty(inner) && is_one_of(inner.end[-1], "-=*#~| "))
        inner.end--;
    return inner;
}

static void offer_title(preamble *above, slice title, title_rank rank)
{
    if (rank < above->rank || slice_is_empty(title))
        return;
    buffer_truncate(&above->title, 0);
    buffer_append_slice(&above->title, title);
    above->rank = rank;
}

void preamble_set_title(preamble *above, slice title)
{
    offer_title(above, slice_trim(title), TITLE_FROM_COMMENT);
}

/* Two bare numbers that differ may as well be a size and a score. */
static void note_size(preamble *above, const line *prose, size sides)
{
    slice rest = prose->text;
    int first;
    bool bare = take_int(&rest, &first) && !take_times(&rest);
    if (++above->size_lines == 2 && above->size_list.line == 0)
        above->size_list = above->last_size;
    above->last_size = line_span(prose, prose->text);
    bool doubtful = above->size_lines > 1 || (bare && sides.height != sides.width);
    above->declared = doubtful ? (size){0, 0} : sides;
    if (!take_keyword(&rest, "board"))
        offer_title(above, bare_title(prose->text), TITLE_FROM_NUMBERS);
}

static void end_paragraph(preamble *above)
{
    if (above->is_footer && above->rank != TITLE_FROM_COMMENT)
        preamble_restart(above);
    above->is_footer = false;
    if (above->rank > TITLE_FROM_PROSE)
        above->rank = TITLE_FROM_PROSE;
}

void preamble_note(preamble *above, const line *prose)
{
    slice text = prose->text;
    size sides;
    if (line_is_blank(prose)) {
        end_paragraph(above);
    } else if (is_comment(text)) {
        offer_title(above, slice_trim((slice){text.start + 1, text.end}), TITLE_FROM_COMMENT);
    } else if (is_rule(text)) {
        if (above->is_footer && above->rank == NO_TITLE)
            return;
        above->is_footer = false;
    } else if (!counts_boards(text) && parse_size(text, &sides)) {
        note_size(above, prose, sides);
    } else if (slice_length(text) != 5 || memcmp(text.start, "sep=", 4) != 0) {
        int number;
        above->size_lines = 0;
        offer_title(above, bare_title(text),
                    slice_to_int(text, &number) ? TITLE_FROM_NUMBERS : TITLE_FROM_PROSE);
    }
}

void preamble_restart(preamble *above)
{
    buffer_truncate(&above->title, 0);
    *above = (preamble){.title = above->title, .is_footer = true, .size_list = above->size_list};
}
