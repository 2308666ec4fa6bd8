/* What stands round a line's content where a board was logged, commented out or pasted. */
#include "read/text/lines.h"

substring without_markup(substring text)
{
    while (first_byte(text) == '>' && (length_of(text) == 1 || is_space(text.start[1])))
        text = trimmed((substring){text.start + 1, text.end});
    substring inner = text;
    if (first_byte(text) == '"' && take_text(&inner, "\"# ") && take_suffix(&inner, "\""))
        return (substring){text.start + 1, inner.end};
    if (last_byte(text) != '>' || is_comment(text))
        return text;
    trim_end(&inner, "> /");
    return take_suffix(&inner, "<br") || take_suffix(&inner, "<BR") ? trimmed(inner) : text;
}

/* The length of the date, time, level or `[tag]` at the front, or 0. Python writes `INFO:root:`. */
static size_t stamp_length(substring text)
{
    substring rest = text;
    substring token = take_token(&rest);
    if (first_byte(text) == '[') {
        substring tag = {text.start + 1, find_text(text, "] ")};
        bool is_tag =
            tag.end && last_byte(text) != ']' && !has_any(tag, "[]{\"';") && !find_text(tag, ", ");
        return is_tag ? length_of(tag) + 2 : 0;
    }
    if (length_of(token) >= 8 && has_only(token, DIGITS "-+:.,TZ") && is_digit(*token.start))
        return (token.start[4] == '-' && token.start[7] == '-')
                       || (token.start[2] == ':' && token.start[5] == ':')
                   ? length_of(token)
                   : 0;
    substring level;
    rest = token;
    if (!take_word(&rest, &level) || !is_upper(last_byte(level))
        || !is_among(level, "trace debug info warn warning error"))
        return 0;
    if (!take_text(&rest, ":"))
        return is_empty(rest) ? length_of(token) : 0;
    return (size_t)((has_byte(rest, ':') ? find_text(rest, ":") + 1 : rest.start) - text.start);
}

/* The same for `//`, a row's number, or a logger's `name:` or `- name -` after a stamp. One sign
 * may as well be a cell, so it counts only before a single word. */
static size_t mark_length(substring text, bool is_stamped)
{
    substring rest = text;
    substring mark = take_token(&rest);
    substring number = {mark.start, mark.end - !is_empty(mark)};
    rest = trimmed(rest);
    bool has_row = length_of(rest) > 2 && !is_number(rest);
    substring after = rest;
    if (is_stamped && is_among(mark, "-") && length_of(take_token(&after)) > 2
        && take_text(&after, "- "))
        return (size_t)(after.start - text.start) - (stamp_length(rest) > 0 ? 0 : 2);
    bool is_mark =
        is_among(mark, "// /// //!") || (has_row && is_among(mark, "% *") && !has_byte(rest, ' '))
        || (has_row && is_stamped && last_byte(mark) == ':' && length_of(mark) > 3)
        || (!is_empty(number) && has_only(number, DIGITS) && !is_empty(rest)
            && (last_byte(mark) == ':' || (last_byte(mark) == '|' && !has_byte(rest, '|'))));
    return is_mark ? length_of(mark) : 0;
}

substring without_margin(substring text, bool above_had_one)
{
    if (length_of(text) > 64 && strcspn(text.start, " \t:[") > 64) /* no margin is so long */
        return text;
    substring content = text;
    bool is_stamped = false;
    for (size_t length = 1; length > 0;
         content = trimmed((substring){content.start + length, text.end})) {
        length = stamp_length(content);
        is_stamped |= length > 0;
        length = length > 0 ? length : mark_length(content, is_stamped);
    }
    return is_empty(content) && !above_had_one && length_of(text) < sizeof "WARNING" ? text
                                                                                     : content;
}

/* A lone character after the # is a cell of a grid that has # for a label. */
substring without_comment(substring text)
{
    const char *at = is_empty(text) ? NULL : memchr(text.start, '#', length_of(text));
    if (!at || at == text.start || !is_space(at[-1]) || !is_comment((substring){at, text.end}))
        return text;
    for (const char *next = at + 2; next + 1 < text.end; next++)
        if (!is_space(next[0]) && !is_space(next[1]))
            return trimmed((substring){text.start, at});
    return text;
}
