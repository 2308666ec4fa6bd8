#include "read/forms/drawing.h"

enum {
    MAX_LINES = 3 * MAX_GRID_SIDE,
    MAX_CHARACTERS = 8 * MAX_GRID_SIDE,
    MAX_DRAWING_BYTES = 256 << 20,
    SAMPLE_LINES = 64
};

/* The strokes of U+2500 to U+257F, as hexadecimal digits. */
static const char box_strokes[] =
    "cc33cc33cc33aaaa666699995555bbbbbbbb77777777eeeeeeeeddddddddffff"
    "ffffffffffffcc33c3aaa666999555bbb777eeedddfffa65900041824182c3c3";

static unsigned char take_stroke(substring *text, bool floored)
{
    uint32_t character = 0;
    size_t length = utf8_decode(text->start, length_of(*text), &character);
    text->start += length > 0 ? length : 1;
    if (character >= 0x2500 && character < 0x2580)
        return (unsigned char)hex_value(box_strokes[character - 0x2500]);
    switch (character) {
    case ' ':
        return 0;
    case '|':
        return STROKE_WALL;
    case '-':
    case '=':
        return STROKE_LEVEL;
    case '+':
        return STROKE_WALL | STROKE_LEVEL;
    default:
        return character == '_' && floored ? STROKE_FLOOR : STROKE_TEXT;
    }
}

static int start_of(const line *in)
{
    return line_span(in, (substring){in->text.start, in->text.start}).column;
}

void trace_line(read_state *reader, const drawing *figure, int y, unsigned char *strokes)
{
    const line *in = peek_line(reader, (size_t)y);
    substring text = in->text;
    memset(strokes, 0, (size_t)figure->right + 1);
    for (int x = start_of(in) - figure->first_column; !is_empty(text); x++) {
        unsigned char stroke = take_stroke(&text, figure->floored);
        if (x >= 0 && x <= figure->right)
            strokes[x] = stroke;
    }
}

/* What one line draws. */
typedef struct survey {
    unsigned first; /* its first stroke */
    unsigned last;
    unsigned all;
    bool has_gap;
    int length;
    int spacing;    /* the greatest common divisor of the places of its walls */
    uint64_t walls; /* a hash of those places */
} survey;

static int common_divisor(int a, int b)
{
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static survey survey_line(const line *in, bool floored)
{
    survey found = {0};
    for (substring text = in->text; !is_empty(text); found.length++) {
        found.last = take_stroke(&text, floored);
        found.first = found.length == 0 ? found.last : found.first;
        found.all |= found.last;
        found.has_gap = found.has_gap || found.last == 0;
        if (found.last & STROKE_WALL) {
            found.spacing = common_divisor(found.length, found.spacing);
            found.walls = found.walls * 1000003 + (uint64_t)found.length;
        }
    }
    return found;
}

static bool is_top_edge(const line *in, bool *floored)
{
    substring text = in->text;
    skip_any(&text, "_ .");
    *floored = is_empty(text) && has_byte(in->text, '_');
    if (*floored || !is_one_of(first_byte(in->text), "+\xE2"))
        return *floored;
    survey top = survey_line(in, false);
    return (top.first & STROKE_DOWN) && (top.last & STROKE_DOWN) && !(top.all & STROKE_TEXT)
           && !top.has_gap && top.length >= 3 && top.spacing > 1;
}

/* A frame round a grid, or a table, has labels and the same walls in every row. */
static bool is_frame(read_state *reader, const drawing *figure, survey top, survey first)
{
    bool has_own_walls = first.walls != top.walls && first.length == top.length;
    bool follows_level = false;
    bool has_text = false;
    bool has_bare_line = false;
    for (size_t y = 1; y < SAMPLE_LINES; y++) {
        const line *in = peek_line(reader, y);
        survey each = in ? survey_line(in, figure->floored) : (survey){0};
        if (!(each.first & STROKE_WALL))
            break;
        bool is_level = each.all & STROKE_LEVEL && !(each.all & STROKE_TEXT);
        if (is_level ? each.has_gap : each.walls != first.walls && each.length == first.length)
            return false;
        if (follows_level && !is_level && has_own_walls && !figure->floored)
            return false; /* stripes, each from edge to edge */
        follows_level = is_level;
        has_text = has_text || each.all & STROKE_TEXT;
        has_bare_line = has_bare_line || !(each.all & (STROKE_TEXT | STROKE_LEVEL));
    }
    return has_text && !(has_bare_line && figure->floored);
}

/* Walls show only multiples of the cell's size. Where all tiles happen to have even widths or
 * heights, the usual shape of a drawn cell tells: about twice as many characters as lines. */
static size likely_pitch(size walls, bool floored)
{
    size pitch = walls;
    int usual = 2 * walls.height;
    if (walls.width >= 2 * usual && walls.width % usual == 0)
        pitch.width = usual;
    else if (walls.height > (floored ? 1 : 2) && walls.width <= walls.height)
        pitch.height = common_divisor(walls.height, floored ? walls.width / 2 : 2);
    return pitch;
}

/* A `+` looks the same at the bottom as further up, but there another top edge cannot follow. */
static bool is_bottom_edge(read_state *reader, int y, survey edge)
{
    if (edge.first & STROKE_UP && !(edge.first & STROKE_DOWN))
        return true;
    if (y < 2 || !(edge.first & STROKE_RIGHT) || edge.has_gap
        || first_byte(peek_line(reader, (size_t)y - 1)->text) != '|')
        return false;
    const line *next = peek_line(reader, (size_t)y + 1);
    bool floored;
    return next && is_top_edge(next, &floored);
}

/* If all tiles have even sides, the cells look twice as large as cells are usually drawn. A `+`
 * with no wall below it shows that they are; so does a size above the drawing. */
static void settle_scale(read_state *reader, drawing *figure, survey top)
{
    int usual = figure->floored ? 1 : 2;
    int scale = figure->pitch.height % usual == 0 ? figure->pitch.height / usual : 1;
    scale = common_divisor(scale, figure->pitch.width);
    bool has_marks =
        !figure->floored && survey_line(peek_line(reader, 1), false).walls != top.walls;
    size declared = reader->above.declared;
    int rows = figure->bottom / figure->pitch.height;
    int factor = declared.height / rows;
    if (has_marks)
        return;
    if (factor > 0 && declared.height == factor * rows && figure->pitch.height % factor == 0
        && figure->pitch.width % factor == 0 && figure->pitch.width >= 2 * factor)
        figure->pitch = (size){figure->pitch.height / factor, figure->pitch.width / factor};
    else if (scale > 1 && figure->pitch.width >= 2 * scale)
        figure->possible_scale = scale;
}

static bool measure_drawing(read_state *reader, drawing *figure, survey top)
{
    size walls = {0, top.spacing};
    size_t bytes = 0;
    for (int y = 1;; y++) {
        const line *in = peek_line(reader, (size_t)y);
        survey each = in ? survey_line(in, figure->floored) : (survey){0};
        if (!(each.first & STROKE_UP) && !(each.last & STROKE_UP && each.spacing > 0))
            break;
        bytes += length_of(in->whole);
        if (y > MAX_LINES || each.length > MAX_CHARACTERS || bytes > MAX_DRAWING_BYTES)
            return fail_too_large(&reader->error,
                                  "the drawing is too large for the limit of 5,000 cells a side");
        figure->bottom = y;
        if (each.length == figure->right + 1)
            walls.width = common_divisor(each.spacing, walls.width);
        if (each.all & (figure->floored ? STROKE_FLOOR : STROKE_LEVEL))
            walls.height = common_divisor(y, walls.height);
        if (is_bottom_edge(reader, y, each))
            break;
    }
    walls.height = common_divisor(figure->bottom, walls.height);
    figure->pitch = likely_pitch(walls, figure->floored);
    if (figure->bottom == 0 || figure->pitch.width < 2)
        return false;
    settle_scale(reader, figure, top);
    return true;
}

bool find_drawing(read_state *reader, drawing *found)
{
    const line *top = peek_line(reader, 0);
    *found = (drawing){0};
    if (!top || !is_top_edge(top, &found->floored))
        return false;
    const line *second = peek_line(reader, 1);
    survey sides = second ? survey_line(second, found->floored) : (survey){0};
    if (!second || !(sides.first & STROKE_UP) || sides.length < 3)
        return false;
    found->first_column = start_of(found->floored ? second : top);
    found->right = (found->floored ? sides.length : count_characters(top->text)) - 1;
    survey edge = survey_line(top, found->floored);
    return (reader->settings.form || !is_frame(reader, found, edge, sides))
           && measure_drawing(reader, found, edge);
}
