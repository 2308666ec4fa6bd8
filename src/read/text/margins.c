#include "read/text/margins.h"

enum {
    LONGEST_PREFIX = 160
};

static const char html_tags[] = "br p pre code tt div li table tbody td tr samp kbd html body";
static const char log_levels[] = "info debug warn warning error trace notice fatal critical "
                                 "verbose fine severe inf dbg wrn err";

/* Whether the text is a whole tag, such as `<br />`. */
static bool is_html_tag(substring text)
{
    bool opens = take_text(&text, "</") || take_text(&text, "<");
    return opens && take_keyword(&text, html_tags) && is_one_of(first_byte(text), " />");
}

static bool take_html_tag(substring *text)
{
    const char *close = first_byte(*text) == '<' ? find_text(*text, ">") : NULL;
    if (close && is_html_tag(*text)) {
        text->start = close + 1;
        return true;
    }
    substring tag = {text->end, text->end};
    while (last_byte(*text) == '>' && tag.start > text->start && first_byte(tag) != '<')
        tag.start--;
    if (!is_html_tag(tag))
        return false;
    text->end = tag.start;
    return true;
}

static bool has_paired_quotes(substring text)
{
    for (const char *quote; (quote = find_text(text, "\"")); text.start = quote + 2)
        if (quote + 1 == text.end || quote[1] != '"')
            return false;
    return true;
}

substring without_markup(substring text)
{
    for (; is_one_of(first_byte(text), "<>\"") || last_byte(text) == '>'; text = trimmed(text)) {
        substring inner = text;
        if (first_byte(text) == '>' && (length_of(text) == 1 || is_space(text.start[1])))
            text.start++;
        else if (take_text(&inner, "\"# ") && take_suffix(&inner, "\"") && has_paired_quotes(inner))
            return (substring){text.start + 1, inner.end};
        else if (is_comment(text) || !take_html_tag(&text))
            break;
    }
    return text;
}

/* Whether the text starts as a pattern does, in which 9 is any digit. */
static bool starts_like(substring text, const char *pattern)
{
    for (; *pattern; pattern++, text.start++)
        if (*pattern == '9' ? !is_digit(first_byte(text)) : first_byte(text) != *pattern)
            return false;
    return true;
}

/* A date, a time, the seconds since a start, or a level. */
static bool is_log_stamp(substring token, bool follows_stamp)
{
    bool is_bracketed = first_byte(token) == '[' && last_byte(token) == ']';
    skip_any(&token, "[( ");
    static const char *const times[] = {"9:99:99", "99:99:99", "9999-99-99", "9999/99/99"};
    for (size_t i = 0; i < sizeof times / sizeof *times; i++)
        if (starts_like(token, times[i]))
            return true;
    trim_end(&token, "]):s ");
    if (is_digit(first_byte(token)))
        return is_bracketed && !has_byte(token, ' ') && !has_byte(token, ',')
               && (has_byte(token, '.') || has_byte(token, ':'));
    return (is_bracketed || follows_stamp || is_upper(last_byte(token)))
           && is_among(token, log_levels);
}

/* `solver:`, `[main]` or the dash between two parts of a prefix. */
static bool is_log_tag(substring token, substring rest)
{
    if (length_of(token) == 1)
        return *token.start == '-' || (*token.start == '|' && last_byte(rest) != '|');
    if (length_of(token) < 4 || has_byte(token, ','))
        return false;
    return last_byte(token) == ':'
               ? !is_digit(*token.start)
               : last_byte(token) == ']' && !is_empty(rest) && !starts_like(token, "[[");
}

/* The prefix ends with its last stamp or tag. A month, a host or a thread may stand between. */
static substring without_log_prefix(substring text)
{
    substring content = text;
    substring rest = text;
    substring level;
    if (take_word(&rest, &level) && first_byte(rest) == ':' && is_log_stamp(level, false)) {
        rest.start++; /* Python writes INFO:root: */
        const char *colon = find_text(take_token(&rest), ":");
        if (colon)
            return trimmed((substring){colon + 1, text.end});
    }
    rest = text;
    for (int unknown = 0; unknown < 3 && rest.start < text.start + LONGEST_PREFIX;) {
        bool stamped = content.start > text.start;
        substring token = take_token(&rest);
        const char *close = first_byte(token) == '[' ? find_text(rest, "]") : NULL;
        if (close && !has_byte(token, ']'))
            token.end = rest.start = close + 1;
        if (is_empty(token) || has_byte(token, '"')
            || (length_of(token) > 1 && has_byte(token, '|')) || is_one_of(*token.start, "#{'"))
            break;
        if (is_log_stamp(token, stamped) || (stamped && unknown < 2 && is_log_tag(token, rest))) {
            content = trimmed(rest);
            unknown = 0;
        } else {
            unknown += is_one_of(last_byte(token), ",;:=|") ? 3 : 1;
        }
    }
    return content;
}

/* One symbol may as well be a cell, so what follows it must be written otherwise. */
static substring without_comment_marks(substring text, bool above_had_one)
{
    substring rest = text;
    substring mark = take_token(&rest);
    rest = trimmed(rest);
    if (is_among(mark, "// /// //! /* /** /*! */ <!-- -->")) {
        (void)(take_suffix(&rest, "*/") || take_suffix(&rest, "-->"));
        return trimmed(rest);
    }
    if (is_among(mark, "*") && take_suffix(&rest, " */"))
        return trimmed(rest);
    bool is_drawn = find_text(rest, "__")
                    || (is_one_of(first_byte(rest), "+|") && is_one_of(last_byte(rest), "+|")
                        && (has_byte(rest, '-') || (above_had_one && *rest.start == rest.end[-1])
                            || (*rest.start == '|' && rest.end[-1] == '|')))
                    || starts_like(rest, "\xE2\x94") || is_one_of(first_byte(rest), "[(");
    bool differs =
        is_empty(rest)
        || (length_of(rest) > 2 && (is_drawn || !(has_byte(rest, ' ') || has_byte(rest, '\t'))));
    return (differs && is_among(mark, "% %% * ; ;; -- ! '"))
                   || (is_drawn && is_among(mark, "## #>"))
               ? rest
               : text;
}

/* A stamp has a colon, a dash, a slash or a bracket, unless it is a level at the very start. */
static bool may_have_stamp(substring text)
{
    if (!has_byte(text, ' '))
        return has_byte(text, ':');
    size_t plain = strcspn(text.start, ":-/[(");
    return plain < length_of(text)
           || (is_upper(first_byte(text)) && is_letter(text.start[1])
               && text.start[1] != *text.start);
}

substring without_margin(substring text, bool above_had_one)
{
    substring content = text;
    if (is_one_of(first_byte(text), "/*%;-!'<#"))
        content = without_comment_marks(text, above_had_one);
    else if (may_have_stamp(text))
        content = without_log_prefix(text);
    return is_empty(content) && !above_had_one ? text : content;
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

const char *row_break_in(substring text)
{
    substring inner = text;
    if ((is_letter(last_byte(text)) || is_digit(last_byte(text))) && !has_byte(text, '<'))
        return NULL;
    trim_end(&inner, ";,+) ");
    substring comment = trimmed(text);
    take_text(&comment, "\"");
    if (is_comment(comment))
        return NULL;
    text.start += first_byte(text) == '<';
    if (has_byte(text, '<') && !has_byte(text, '"'))
        return find_text(text, "<br") ? "<br" : find_text(text, "<BR") ? "<BR" : NULL;
    const char *bracket = is_one_of(last_byte(inner), "]\"'") ? find_text(text, "[") : NULL;
    if (bracket && last_byte(inner) == ']') {
        inner.start = bracket + 1;
        skip_any(&inner, "0123456789.-,; \t");
        const char *end = find_text((substring){bracket, inner.end}, ";");
        bool has_cells = end && strcspn(bracket, " ,\t") < (size_t)(end - bracket);
        return length_of(inner) == 1 && has_cells ? ";" : NULL;
    }
    const char *quote = is_one_of(last_byte(inner), "\"'") ? find_text(inner, "\\n") : NULL;
    bool is_literal = quote && !bracket && !find_text(text, "\":")
                      && (has_byte(text, ' ') || first_byte(text) == last_byte(inner));
    return is_literal ? "\\n" : NULL;
}
