/* Titles, sizes and rules in the lines between boards. */
#include "read/lex/lex.h"

bool is_rule(substring text)
{
    if (take_text(&text, "```"))
        return !has_byte(text, ' ');
    if (has_only(text, "|-: ") && (find_text(text, "-|-") || find_text(text, "- | -")))
        return true; /* under the first row of a Markdown table */
    int strokes = 0;
    int most = 0;
    bool has_dash = false;
    for (size_t length; !is_empty(text); text.start += length) {
        uint32_t c = 0;
        length = utf8_decode(text.start, length_of(text), &c);
        bool is_boxed = c >= 0x2500 && c <= 0x257F;
        if (!is_boxed && !is_one_of(*text.start, "-=~*+|: \t"))
            return false;
        strokes = is_boxed || is_one_of(*text.start, "-=~+:") ? strokes + 1 : 0;
        most = max_int(most, strokes);
        has_dash |= is_boxed || is_one_of(*text.start, "-=~");
    }
    return has_dash && most >= 3;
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

/* Takes off a spreadsheet's empty fields and quotes, and the ornaments of a banner. */
static substring bare_title(substring text)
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

/* `Board 2` counts boards, where `board 2` and `Board 2 x 2` measure one. Two bare numbers that
 * differ may as well be a size and a score. False if the line is no size. */
static bool note_size(preamble *above, const line *prose)
{
    substring rest = prose->text;
    size sides;
    int first;
    bool is_named = take_keyword(&rest, "board grid");
    bool is_bare = take_int(&rest, &first) && !take_times(&rest);
    bool is_count = is_named && is_bare && has_only(rest, " :");
    if (!parse_size(prose->text, &sides)
        || (is_count && (*prose->text.start != 'b' || !is_empty(rest))))
        return false;
    bool is_listed = above->size_line > 0 && above->size_line == prose->number - 1;
    above->size_list = is_listed && above->size_list == 0 ? above->size_line : above->size_list;
    above->size_line = prose->number;
    above->declared = is_listed || (is_bare && sides.height != sides.width) ? (size){0, 0} : sides;
    above->stated = is_count || *prose->text.start == 'n' ? (size){0, 0} : sides;
    if (!is_named || is_count)
        offer_title(above, bare_title(prose->text), TITLE_FROM_NUMBERS);
    return true;
}

/* Excel's `sep=;`, and what opens or closes a literal. */
static bool is_syntax(substring text)
{
    return has_only(text, "\"'`)]};,") || is_one_of(last_byte(text), "[({")
           || take_suffix(&text, "\"\"\"") || (length_of(text) == 5 && take_text(&text, "sep="));
}

void preamble_note(preamble *above, const line *skipped)
{
    substring text = skipped->text;
    int number;
    if (line_is_blank(skipped) && above->is_footer && above->rank != TITLE_FROM_COMMENT)
        preamble_restart(above);
    above->stated = (size){0, 0};
    above->last_line = is_gap(skipped) || has_only(text, ",;") ? LINE_GAP
                       : is_comment(text)                      ? LINE_COMMENT
                                                               : LINE_TEXT;
    above->has_prose |= above->last_line == LINE_TEXT;
    if (above->last_line == LINE_GAP) {
        above->is_footer &= !line_is_blank(skipped) && above->rank == NO_TITLE;
        above->rank -= line_is_blank(skipped) && above->rank == TITLE_FROM_COMMENT;
    } else if (is_comment(text)) {
        offer_title(above, trimmed((substring){text.start + 1, text.end}), TITLE_FROM_COMMENT);
    } else if (!note_size(above, skipped) && !is_syntax(text)) {
        offer_title(above, bare_title(skipped->prose),
                    parse_int(text, &number) ? TITLE_FROM_NUMBERS : TITLE_FROM_PROSE);
        if (take_keyword(&text, "square rectangle"))
            parse_size(text, &above->goal);
    }
}

void preamble_restart(preamble *above)
{
    buffer_truncate(&above->title, 0);
    *above = (preamble){above->title,           .is_footer = true,
                        .last_line = LINE_TEXT, .has_prose = above->has_prose,
                        .goal = above->goal,    .size_list = above->size_list};
}
