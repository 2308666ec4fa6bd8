/* Tiles make labels repeat, sideways and downward. Words and formulas rarely do. */
#include "read/lex/row_kind.h"

#include "read/lex/prose.h"

enum {
    VOWELS = 0x1104111,   /* a bit for each of aeiouy */
    LONGEST_SCORE = 6,    /* digits */
    LONGEST_SHOUTING = 12 /* words in capitals */
};

static const char log_words[] =
    "yes no ok done end sat unsat fail failed found solved solution solutions result results "
    "output input answer board grid tiling score best optimal success valid invalid none final "
    "start begin total time title";

typedef struct census {
    int upper;
    int lower;
    int vowels;
    int digits;
    int signs;   /* of a formula or a caption */
    int foreign; /* letters of other alphabets */
    int blanks;  /* `_` and `.` */
    int total;
    uint32_t alphabet; /* a bit for each of the 26 letters */
} census;

static census take_census(substring text)
{
    census found = {0};
    while (!is_empty(text)) {
        char c = *text.start;
        uint32_t character = 0;
        size_t length = is_ascii(c) ? 1 : utf8_decode(text.start, length_of(text), &character);
        if (is_letter(c)) {
            found.upper += is_upper(c);
            found.lower += is_lower(c);
            found.vowels += VOWELS >> (to_lower(c) - 'a') & 1;
            found.alphabet |= 1U << (to_lower(c) - 'a');
        } else if (is_digit(c)) {
            found.digits++;
        } else {
            found.signs += c == '=' || c == ':' || c == '(';
            found.blanks += c == '_' || c == '.';
            found.foreign += (character >= 0xC0 && character < 0x2000)
                             || (character >= 0x3040 && character < 0xD7B0);
        }
        found.total++;
        text.start += length > 0 ? length : 1;
    }
    return found;
}

/* Whether a letter stands three times in a row, which no word has. */
static bool has_triple_letter(const cells *row)
{
    for (size_t i = 0; i < row->runs.count; i++) {
        const cell_run *same = &row->runs.items[i];
        char c = *same->label.start;
        if (same->count >= 3 && (is_letter(c) || !is_ascii(c)))
            return true;
    }
    return false;
}

bool mostly_repeats(const cells *row)
{
    return 2 * cells_repeated(row) >= row->count;
}

/* `Tiling`, `Done.`, `board_12` or `#3`. */
static bool is_heading(substring text, census found)
{
    substring rest = text;
    while (is_letter(first_byte(rest)))
        rest.start++;
    substring word = {text.start, rest.start};
    skip_any(&rest, "_-#");
    bool numbered = is_digit(first_byte(rest));
    skip_any(&rest, "0123456789.!");
    if (!is_empty(rest))
        return false;
    if (is_empty(word))
        return numbered && *text.start == '#';
    bool capitalized = is_upper(*word.start) && found.upper == 1 && found.lower >= 3
                       && 5 * found.vowels > found.lower;
    substring ending = text;
    return found.vowels > 0
           && (capitalized || (numbered && length_of(word) >= 4) || take_suffix(&ending, "ing...")
               || is_among(word, log_words));
}

static bool is_date_or_duration(substring text)
{
    static const char *const shapes[] = {"0-0-0", "0/0/0", "0.0s", "0.0ms", "0ms"};
    for (size_t i = 0; is_digit(first_byte(text)) && i < COUNT_OF(shapes); i++)
        if (same_shape(text, substring_of(shapes[i])))
            return true;
    return false;
}

static row_kind packed_kind(const split_line *row)
{
    const char *tag = find_text(row->text, "</");
    if (find_text(row->text, "://")
        || (tag && !find_text((substring){tag + 1, row->text.end}, "</")))
        return KIND_PROSE; /* a link, or one element of a web page */
    if (has_triple_letter(&row->cells))
        return KIND_ROW;
    census found = take_census(row->text);
    int letters = found.upper + found.lower;
    size sides;
    if ((found.signs > 0 && letters + found.foreign + found.digits > 0
         && (!mostly_repeats(&row->cells) || (found.signs == 1 && letters > 0 && found.digits > 0)))
        || (parse_size(row->text, &sides) && found.total <= 9) || is_among(row->text, "-1")
        || is_date_or_duration(row->text))
        return KIND_PROSE;
    if (found.digits == found.total)
        return found.total <= LONGEST_SCORE ? KIND_FIGURES : KIND_ROW;
    if (found.digits > 1 && found.blanks == 1 && has_byte(row->text, '.')
        && found.digits + 3 >= found.total)
        return KIND_FIGURES;
    if (is_heading(row->text, found))
        return KIND_HEADING;
    bool counts_from_a = (found.alphabet & (found.alphabet + 1)) == 0;
    bool is_word = found.foreign > 0 || (found.vowels > 0 && !counts_from_a && letters > 2)
                   || (letters > 0 && letters + found.blanks < found.total);
    return is_word && found.total > 1 && !mostly_repeats(&row->cells) ? KIND_WORD : KIND_ROW;
}

bool has_letter_thrice(substring text)
{
    for (const char *at = text.start; at + 2 < text.end; at++)
        if (is_letter(*at) && at[1] == *at && at[2] == *at)
            return true;
    return false;
}

bool is_letter_row(substring text)
{
    for (const char *at = text.start; at < text.end; at++)
        if (!is_letter(*at))
            return false;
    return has_letter_thrice(text);
}

bool is_color_label(substring label)
{
    bool is_marked = take_text(&label, "#") && !is_empty(label);
    skip_any(&label, "0123456789abcdefABCDEF");
    return is_marked && is_empty(label);
}

bool is_word_label(substring label, int row_length)
{
    if (length_of(label) < 3 || is_color_label(label)
        || (has_letter_thrice(label) && !has_any(label, "/_")))
        return false;
    census found = take_census(label);
    int letters = found.upper + found.lower;
    int doubles = 0;
    for (const char *at = label.start; at + 1 < label.end; at++)
        doubles += at[0] == at[1];
    bool counted = found.lower == 0
                   && (letters <= 3 || (letters < 8 && found.alphabet >> letters == 0)
                       || (doubles > 1 && letters == found.total) || row_length > LONGEST_SHOUTING);
    return found.foreign >= 2 || (letters + found.foreign >= 3 && found.vowels > 0 && !counted);
}

bool has_word_labels(const cells *row)
{
    for (size_t i = 0; i < row->runs.count; i++)
        if (is_word_label(row->runs.items[i].label, row->count))
            return true;
    return false;
}

bool has_like_words(const cells *row)
{
    bool is_capitalized = is_upper(first_byte(row->runs.items[0].label));
    for (size_t i = 0; i < row->runs.count; i++) {
        substring word = row->runs.items[i].label;
        if (!is_among(word, "_ .")
            && (length_of(word) < 3 || is_upper(*word.start) != is_capitalized))
            return false;
    }
    return true;
}

bool may_be_row_of_words(const cells *row, const cells *neighbor)
{
    return !ends_blank(row)
           && (row->separator != SPACED || cells_in_common(row, neighbor) > 0
               || has_like_words(row));
}

bool has_digit_label(const cells *row)
{
    for (size_t i = 0; i < row->runs.count; i++)
        if (is_digit(first_byte(row->runs.items[i].label)) || is_number(row->runs.items[i].label))
            return true;
    return false;
}

bool has_only_numbers(const cells *row)
{
    int number;
    for (size_t i = 0; i < row->runs.count; i++) {
        substring label = row->runs.items[i].label;
        if (!(length_of(label) == 1 ? is_digit(*label.start) : parse_int(label, &number)))
            return false;
    }
    return true;
}

int count_numbers(const cells *row)
{
    int numbers = 0;
    for (size_t i = 0; i < row->runs.count; i++)
        numbers += is_number(row->runs.items[i].label) * row->runs.items[i].count;
    return numbers;
}

static bool is_named_rectangle(const cells *row)
{
    int numbers = count_numbers(row);
    return numbers >= 4 && numbers < row->count && numbers + 2 >= row->count;
}

bool are_named_rectangles(const split_line *a, const split_line *b)
{
    return a->kind <= KIND_HEADING && b->kind <= KIND_HEADING && is_named_rectangle(&a->cells)
           && is_named_rectangle(&b->cells) && !has_any(a->text, "[$") && !has_any(b->text, "[:")
           && !same_text(a->text, b->text);
}

static row_kind separated_kind(const split_line *row)
{
    if (has_only_numbers(&row->cells))
        return row->cells.count <= 2 ? KIND_FIGURES : KIND_ROW;
    size sides;
    if (row->cells.separator == SPACED && row->cells.count < 6 && parse_size(row->text, &sides))
        return KIND_PROSE;
    bool has_word = false;
    bool has_sign = false;
    bool has_caption = false;
    bool has_empty_cell = false;
    for (size_t i = 0; i < row->cells.runs.count; i++) {
        const cell_run *same = &row->cells.runs.items[i];
        if (length_of(same->label) == 1 && is_letter(*same->label.start))
            continue;
        bool word = is_word_label(same->label, row->cells.count);
        if (same->count > 1
            && (word || (length_of(same->label) > 2 && is_upper(*same->label.start))))
            return KIND_ROW;
        has_word = has_word || word;
        has_empty_cell = has_empty_cell || is_among(same->label, "_");
        if (same->count == 1 && has_any(same->label, "=:(")) {
            has_sign = true;
            has_caption = has_caption || length_of(same->label) > 3;
        }
    }
    if (!has_sign && !has_word && is_named_rectangle(&row->cells))
        return KIND_ROW;
    if (has_sign
        && (has_word
            || (!mostly_repeats(&row->cells)
                && (has_caption
                    || cells_repeated(&row->cells) <= (row->cells.separator == SPACED)))))
        return KIND_PROSE;
    if (has_word)
        return has_empty_cell ? KIND_ROW : KIND_HEADING;
    if (cells_repeated(&row->cells) > 0)
        return KIND_ROW;
    census found = take_census(row->text);
    bool mixed = found.digits > 0 && (found.lower > 0 || row->cells.count == 2);
    return mixed && row->cells.runs.count == (size_t)row->cells.count ? KIND_WORD : KIND_ROW;
}

bool is_double_bracketed(substring text)
{
    if (!take_text(&text, "[["))
        return false;
    const char *start = text.start;
    return take_atom(&text).start == start && take_text(&text, "]]") && is_empty(text);
}

static bool is_tag(substring text)
{
    substring name;
    return (take_text(&text, "</") || take_text(&text, "<")) && take_word(&text, &name)
           && is_among(text, ">");
}

/* The top or the bottom of a comment in C, with any number of stars. */
static bool is_comment_edge(substring text)
{
    bool has_slash = take_text(&text, "/*") || take_suffix(&text, "*/");
    skip_any(&text, "*");
    return has_slash && is_empty(text);
}

/* What opens or closes a literal or a comment, and a console's prompt. */
static bool is_code(substring text)
{
    return (closes_literal(text) && length_of(text) > 1) || is_tag(text)
           || is_among(text, "} // /// <!-- --> >> >>>") || is_comment_edge(text)
           || is_double_bracketed(text) || (take_text(&text, ">> ") && !has_byte(text, '>'));
}

/* `--- 3 ---` */
static bool is_banner(const cells *row)
{
    if (row->separator != SPACED || row->runs.count < 3)
        return false;
    substring ornament = row->runs.items[0].label;
    return length_of(ornament) > 2 && is_rule(ornament)
           && same_text(ornament, row->runs.items[row->runs.count - 1].label);
}

row_kind kind_of(const split_line *row)
{
    char first = first_byte(row->text);
    if (!is_letter(first) && !is_digit(first) && (is_code(row->text) || is_banner(&row->cells)))
        return KIND_PROSE;
    return row->cells.separator == PACKED ? packed_kind(row) : separated_kind(row);
}

bool may_be_abbreviation(substring text)
{
    bool skips_letters = false;
    for (const char *at = text.start; at < text.end && length_of(text) < 8; at++) {
        if (at[0] == at[1])
            return false;
        skips_letters =
            skips_letters || (is_letter(*at) && to_lower(*at) >= 'a' + (int)length_of(text));
    }
    return skips_letters;
}

bool may_be_separator(substring text)
{
    substring rest = text;
    bool dotted = first_byte(text) == '.';
    skip_any(&rest, dotted ? "." : "_");
    return is_empty(rest) && length_of(text) >= (dotted ? 3 : 8);
}

static bool has_mostly_characters(const cells *row)
{
    int count = 0;
    for (size_t i = 0; i < row->runs.count; i++)
        count += length_of(row->runs.items[i].label) == 1;
    return 2 * count > row->count;
}

bool fits_beside(const split_line *row, const split_line *neighbor)
{
    row_kind alone = row->kind;
    bool packed = row->cells.separator == PACKED;
    int width = row->cells.count;
    if (alone < KIND_HEADING || are_named_rectangles(row, neighbor)
        || (packed && width <= 3 && alone == KIND_HEADING && *row->text.start != '#'))
        return true;
    int common = cells_in_common(&row->cells, &neighbor->cells);
    if ((alone == KIND_HEADING || common > 0) && is_field_separator(row->cells.separator)
        && (cells_repeated(&row->cells) > 0 || has_mostly_characters(&row->cells)))
        return true;
    if (neighbor->kind >= KIND_HEADING)
        return common == width && (alone == KIND_HEADING || cells_repeated(&row->cells) > 0);
    if ((packed ? 3 : 2) * common > width)
        return true;
    if (alone == KIND_PROSE)
        return false;
    if (packed)
        return 3 * cells_repeated(&neighbor->cells) < width - 1
               || resembles(row->text, neighbor->text);
    return has_word_labels(&neighbor->cells) && may_be_row_of_words(&row->cells, &neighbor->cells);
}

static bool is_label_byte(char c)
{
    return !is_one_of(c, " \t,;|\"'");
}

bool resembles(substring text, substring row)
{
    if (length_of(text) <= length_of(row)
        && same_text(text, (substring){row.start, row.start + length_of(text)}))
        return true;
    bool in_row[256] = {false};
    size_t row_bytes = 0;
    for (; !is_empty(row); row.start++) {
        in_row[(unsigned char)*row.start] = true;
        row_bytes += is_label_byte(*row.start);
    }
    size_t bytes = 0;
    size_t shared = 0;
    for (; !is_empty(text); text.start++) {
        bytes += is_label_byte(*text.start);
        shared += is_label_byte(*text.start) && in_row[(unsigned char)*text.start];
    }
    return 2 * bytes > row_bytes && 3 * shared >= 2 * bytes;
}
