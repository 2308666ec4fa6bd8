#include "read/lex/prose.h"

#include "read/lex/cells.h"

static bool is_drawing(uint32_t character)
{
    return character < 0x80 ? is_one_of((char)character, "-=+*~#|: \t")
                            : (character >= 0x2500 && character <= 0x257F) || character == 0x2014;
}

bool is_rule(substring text)
{
    if (is_letter(first_byte(text)) || is_digit(first_byte(text)))
        return false;
    substring fence = text;
    substring language;
    if (take_text(&fence, "```") || take_text(&fence, "~~~")) {
        skip_any(&fence, "`~");
        take_word(&fence, &language);
        if (is_empty(fence))
            return true;
    }
    int strokes = 0;
    while (!is_empty(text)) {
        uint32_t character = 0;
        size_t length = utf8_decode(text.start, length_of(text), &character);
        if (length == 0 || !is_drawing(character))
            return false;
        strokes += !is_one_of(*text.start, "| \t");
        text.start += length;
    }
    return strokes >= 2;
}

bool parse_size(substring text, size *sides)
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
    if (!is_empty(text) || !(paired || (named && !crossed)) || shorter(found) < 1)
        return false;
    *sides = found;
    return true;
}

/* `Board 2` counts boards, where `board 2 x 2` and `n = 2` measure one. */
static bool counts_boards(substring text)
{
    int number;
    if (!take_keyword(&text, "board grid") || !take_int(&text, &number))
        return false;
    skip_any(&text, " :");
    return is_empty(text);
}

substring bare_title(substring text)
{
    do
        trim_end(&text, ",; \t");
    while (take_suffix(&text, ";\"\"") || take_suffix(&text, ",\"\""));
    if (length_of(text) >= 2 && *text.start == '"' && text.end[-1] == '"')
        text = (substring){text.start + 1, text.end - 1};
    substring inner = text;
    skip_any(&inner, "-=*#~|/ ,;\t");
    if (inner.start == text.start || (inner.start == text.start + 1 && *text.start != '|'))
        return text;
    skip_any(&inner, inner.start[-1] == '/' ? "! " : "");
    trim_end(&inner, "-=*#~| ");
    return inner;
}

bool has_shape_of_title(const preamble *above, substring text)
{
    return above->title.length > 0 && same_shape(bare_title(text), contents_of(&above->title));
}

uint32_t title_stem(substring title)
{
    substring rest = title;
    skip_any(&rest, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    bool is_capitalized = rest.start == title.start + 1 && length_of(title) > 2;
    skip_any(&rest, "abcdefghijklmnopqrstuvwxyz");
    if (is_capitalized && is_empty(rest))
        return UINT32_MAX;
    uint32_t stem = !is_empty(title);
    for (size_t i = 0; i < 3 && i < length_of(title) && !is_digit(title.start[i]); i++)
        stem = stem << 8 | (unsigned char)title.start[i];
    return stem;
}

bool is_like_title(const preamble *above, substring text)
{
    uint32_t stem = title_stem(text);
    return has_shape_of_title(above, text)
           || ((stem != UINT32_MAX || above->rank != TITLE_FROM_COMMENT) && stem >> 24
               && length_of(text) > 2 && stem == title_stem(contents_of(&above->title)));
}

static void offer_title(preamble *above, substring title, title_rank rank)
{
    if (rank < above->rank || is_empty(title))
        return;
    buffer_truncate(&above->title, 0);
    title = unquoted_field(title, &above->title);
    if (above->title.length == 0)
        append_substring(&above->title, title);
    above->rank = rank;
}

void preamble_set_title(preamble *above, substring title)
{
    if (!is_empty(trimmed(title))) {
        buffer_truncate(&above->title, 0);
        append_substring(&above->title, title);
        above->rank = TITLE_FROM_COMMENT;
    }
}

/* Two bare numbers that differ may as well be a size and a score. */
static void note_size(preamble *above, const line *prose, size sides)
{
    substring rest = prose->text;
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

static void note_goal(preamble *above, substring text)
{
    if (take_keyword(&text, "square rectangle"))
        parse_size(text, &above->goal);
}

static void end_paragraph(preamble *above)
{
    if (above->is_footer && above->rank != TITLE_FROM_COMMENT)
        preamble_restart(above);
    above->is_footer = false;
    if (above->rank > TITLE_FROM_PROSE)
        above->rank = TITLE_FROM_PROSE;
}

bool closes_literal(substring text)
{
    skip_any(&text, "\"'`)]}");
    take_text(&text, ";");
    return is_empty(text) || same_text(text, substring_of(","));
}

/* Excel's `sep=;`, and what opens or closes a literal. */
static bool is_syntax(substring text)
{
    return closes_literal(text) || is_one_of(last_byte(text), "[({") || take_suffix(&text, "\"\"\"")
           || (length_of(text) == 5 && take_text(&text, "sep="));
}

void preamble_note(preamble *above, const line *prose)
{
    substring text = prose->text;
    size sides;
    buffer spare = above->recent[1];
    above->recent[1] = above->recent[0];
    above->recent[0] = spare;
    buffer_truncate(&above->recent[0], 0);
    if (!is_comment(text))
        append_substring(&above->recent[0], prose->prose);
    if (line_is_blank(prose)) {
        end_paragraph(above);
    } else if (is_comment(text)) {
        offer_title(above, trimmed((substring){text.start + 1, text.end}), TITLE_FROM_COMMENT);
    } else if (is_rule(text)) {
        if (above->is_footer && above->rank == NO_TITLE)
            return;
        above->is_footer = false;
    } else if (!counts_boards(text) && parse_size(text, &sides)) {
        note_size(above, prose, sides);
    } else if (!is_syntax(text)) {
        int number;
        above->size_lines = 0;
        note_goal(above, text);
        offer_title(above, bare_title(prose->prose),
                    parse_int(text, &number) ? TITLE_FROM_NUMBERS : TITLE_FROM_PROSE);
    }
}

bool preamble_failed(const preamble *above)
{
    return above->title.failed || above->recent[0].failed || above->recent[1].failed;
}

void preamble_release(preamble *above)
{
    buffer_release(&above->title);
    buffer_release(&above->recent[0]);
    buffer_release(&above->recent[1]);
}

void preamble_restart(preamble *above)
{
    buffer_truncate(&above->title, 0);
    buffer_truncate(&above->recent[0], 0);
    buffer_truncate(&above->recent[1], 0);
    *above = (preamble){.title = above->title,
                        .recent = {above->recent[0], above->recent[1]},
                        .is_footer = true,
                        .goal = above->goal,
                        .size_list = above->size_list};
}
