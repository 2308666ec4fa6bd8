/* Outlines, drawn with `+-|`, `_|` or box-drawing characters. Cells that no wall separates are one
 * tile, and text inside a tile is its label. */
#include "read/forms/forms.h"
#include "tiling/assembly.h"
#include "tiling/letters.h"

/* What a character draws, as a set of bits. */
enum {
    STROKE_UP = 1,
    STROKE_DOWN = 2,
    STROKE_LEFT = 4,
    STROKE_RIGHT = 8,
    STROKE_FLOOR = 16, /* the underscore */
    STROKE_TEXT = 32,
    STROKE_GAP = 64,
    STROKE_WALL = STROKE_UP | STROKE_DOWN,
    STROKE_LEVEL = STROKE_LEFT | STROKE_RIGHT
};

enum {
    MAX_LINES = 3 * MAX_GRID_SIDE,
    MAX_CHARACTERS = 8 * MAX_GRID_SIDE,
    MAX_DRAWING_BYTES = 256 << 20,
    SAMPLE_LINES = 64
};

/* The first lines of the text, which stay there until the drawing has been read. */
typedef struct drawing {
    bool floored;                      /* with underscores, which lie at the bottom of their line */
    int first_column;                  /* of the left edge */
    int right;                         /* the right edge, in characters from the left one */
    int bottom;                        /* the last line, from 0 */
    size pitch;                        /* the lines and characters of one cell */
    size board;                        /* in cells */
    int possible_scale;                /* by which the board may be larger than it reads, or 0 */
    unsigned char top[MAX_CHARACTERS]; /* the strokes of the line above the current row */
    unsigned char middle[MAX_CHARACTERS]; /* and of the row's first line */
    uint32_t pieces[MAX_GRID_SIDE];       /* of each cell, in this row up to the current one */
} drawing;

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
    return character == '|'                       ? STROKE_WALL
           : character == '-' || character == '=' ? STROKE_LEVEL
           : character == '+'                     ? STROKE_WALL | STROKE_LEVEL
           : character == '_' && floored          ? STROKE_FLOOR
           : character == ' '                     ? STROKE_GAP
                                                  : STROKE_TEXT;
}

static void trace_line(read_state *reader, const drawing *figure, int y, unsigned char *strokes)
{
    const line *in = peek_line(reader, (size_t)y);
    substring text = in->text;
    memset(strokes, 0, (size_t)figure->right + 1);
    for (int x = line_span(in, text).column - figure->first_column; !is_empty(text); x++) {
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
    int length;
    int spacing;    /* the greatest common divisor of the places of its walls */
    uint64_t walls; /* a hash of those places */
} survey;

static int common_divisor(int a, int b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

static survey survey_line(substring text, bool floored)
{
    survey found = {0};
    for (; !is_empty(text); found.length++) {
        found.last = take_stroke(&text, floored);
        found.first = found.length == 0 ? found.last : found.first;
        found.all |= found.last;
        if (found.last & STROKE_WALL) {
            found.spacing = common_divisor(found.length, found.spacing);
            found.walls = found.walls * 1000003 + (uint64_t)found.length;
        }
    }
    return found;
}

static bool is_top_edge(substring text)
{
    if (!is_one_of(first_byte(text), "+\xE2"))
        return has_only(text, "_ .") && has_byte(text, '_');
    survey top = survey_line(text, false);
    return (top.first & STROKE_DOWN) && (top.last & STROKE_DOWN)
           && !(top.all & (STROKE_TEXT | STROKE_GAP)) && top.length >= 3 && top.spacing > 1;
}

/* A frame round a grid, or a table, has labels and the same walls in every row. */
static bool is_frame(read_state *reader, const drawing *figure, survey top, survey first)
{
    bool has_own_walls = first.walls != top.walls && first.length == top.length;
    bool follows_level = false;
    bool has_text = false;
    bool has_bare_line = false;
    for (size_t y = 1; y < SAMPLE_LINES; y++) {
        survey each = survey_line(text_at(reader, y), figure->floored);
        if (!(each.first & STROKE_WALL))
            break;
        bool is_level = each.all & STROKE_LEVEL && !(each.all & STROKE_TEXT);
        if (is_level ? each.all & STROKE_GAP
                     : each.walls != first.walls && each.length == first.length)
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
    int usual = 2 * walls.height;
    if (walls.width >= 2 * usual && walls.width % usual == 0)
        walls.width = usual;
    else if (walls.height > (floored ? 1 : 2) && walls.width <= walls.height)
        walls.height = common_divisor(walls.height, floored ? walls.width / 2 : 2);
    return walls;
}

/* A `+` looks the same at the bottom as further up, but there another top edge cannot follow. */
static bool is_bottom_edge(read_state *reader, size_t y, survey edge)
{
    return (edge.first & STROKE_WALL) == STROKE_UP
           || (y >= 2 && edge.first & STROKE_RIGHT && !(edge.all & STROKE_GAP)
               && first_byte(text_at(reader, y - 1)) == '|' && is_top_edge(text_at(reader, y + 1)));
}

/* If all tiles have even sides, the cells look twice as large as cells are usually drawn. A size
 * above the drawing shows whether they are. */
static void settle_scale(drawing *figure, int declared_rows)
{
    size pitch = figure->pitch;
    int usual = figure->floored ? 1 : 2;
    int scale = common_divisor(pitch.height % usual == 0 ? pitch.height / usual : 1, pitch.width);
    int rows = figure->bottom / pitch.height;
    int factor = declared_rows / rows;
    if (factor > 0 && declared_rows == factor * rows && pitch.height % factor == 0
        && pitch.width % factor == 0 && pitch.width >= 2 * factor)
        figure->pitch = (size){pitch.height / factor, pitch.width / factor};
    else if (scale > 1 && pitch.width >= 2 * scale)
        figure->possible_scale = scale;
}

/* False when no drawing starts at the front line, or when the reader's error is set. */
static bool measure_drawing(read_state *reader, drawing *figure)
{
    figure->floored = has_byte(text_at(reader, 0), '_');
    survey top = survey_line(text_at(reader, 0), figure->floored);
    survey first = survey_line(text_at(reader, 1), figure->floored);
    if (!(first.first & STROKE_UP) || first.length < 3
        || (!reader->settings.form && is_frame(reader, figure, top, first)))
        return false;
    const line *widest = peek_line(reader, figure->floored);
    figure->first_column = line_span(widest, widest->text).column;
    figure->right = (figure->floored ? first.length : top.length) - 1;
    size walls = {0, top.spacing};
    size_t bytes = 0;
    for (int y = 1;; y++) {
        survey each = survey_line(text_at(reader, (size_t)y), figure->floored);
        if (!(each.first & STROKE_UP) && !(each.last & STROKE_UP && each.spacing > 0))
            break;
        bytes += length_of(peek_line(reader, (size_t)y)->whole);
        if (y > MAX_LINES || max_int(each.length, figure->right + 1) >= MAX_CHARACTERS
            || bytes > MAX_DRAWING_BYTES)
            return fail_too_large(&reader->error,
                                  "the drawing is too large for the limit of 5,000 cells a side");
        figure->bottom = y;
        if (each.length == figure->right + 1)
            walls.width = common_divisor(each.spacing, walls.width);
        if (each.all & (figure->floored ? STROKE_FLOOR : STROKE_LEVEL))
            walls.height = common_divisor(y, walls.height);
        if (is_bottom_edge(reader, (size_t)y, each))
            break;
    }
    walls.height = common_divisor(figure->bottom, walls.height);
    figure->pitch = likely_pitch(walls, figure->floored);
    if (figure->bottom == 0 || figure->pitch.width < 2)
        return false;
    if (figure->floored || first.walls == top.walls) /* a `+` with no wall below it marks a cell */
        settle_scale(figure, reader->above.declared.height);
    figure->board =
        (size){figure->bottom / figure->pitch.height, figure->right / figure->pitch.width};
    return longer(figure->board) <= MAX_GRID_SIDE
           || fail_too_large(&reader->error,
                             "the drawing has more than the limit of 5,000 cells a side");
}

static bool has_wall_left(const drawing *figure, int column)
{
    int x = column * figure->pitch.width;
    return figure->middle[x] & STROKE_UP
           && (figure->floored || figure->pitch.height > 1 || figure->top[x] & STROKE_DOWN);
}

static bool has_wall_above(const drawing *figure, int column)
{
    return figure->top[column * figure->pitch.width + 1] & (STROKE_LEVEL | STROKE_FLOOR);
}

static span place_of(read_state *reader, const drawing *figure, int y, int x, int width)
{
    return (span){peek_line(reader, (size_t)y)->number, figure->first_column + x, width};
}

static void trace_row(read_state *reader, drawing *figure, int row)
{
    trace_line(reader, figure, row * figure->pitch.height, figure->top);
    trace_line(reader, figure, row * figure->pitch.height + 1, figure->middle);
}

/* Joins a run of cells to the open cells above it. If they are one piece as wide, that grows. */
static bool add_run(assembly *parts, drawing *figure, rect run, span at)
{
    uint32_t number = figure->pieces[run.column];
    piece *over = run.row > 0 ? &parts->pieces.items[number] : NULL;
    bool grows = over && over->box.column == run.column && over->box.width == run.width
                 && !has_wall_above(figure, run.column);
    uint32_t owner = grows ? over->tile : assembly_open(parts, "", 0, at);
    if (grows)
        over->box.height++;
    else if (owner == NO_TILE || !ARRAY_PUSH(&parts->pieces, (piece){run, owner}))
        return false;
    for (int column = run.column; column < rect_right(run); column++) {
        if (run.row > 0 && !has_wall_above(figure, column))
            assembly_join(parts, parts->pieces.items[figure->pieces[column]].tile, owner);
        figure->pieces[column] = grows ? number : (uint32_t)parts->pieces.count - 1;
    }
    return assembly_mention(parts, owner, at);
}

static mondrian_tiling *trace_tiles(read_state *reader, drawing *figure)
{
    assembly parts = {0};
    size board = figure->board;
    size pitch = figure->pitch;
    for (int row = 0; row < board.height && is_going(reader); row++) {
        trace_row(reader, figure, row);
        for (int start = 0, end = 1; end <= board.width && is_going(reader); end++) {
            if (end < board.width && !has_wall_left(figure, end))
                continue;
            span at = place_of(reader, figure, row * pitch.height + 1, start * pitch.width + 1,
                               (end - start) * pitch.width - 1);
            if (!add_run(&parts, figure, (rect){row, start, 1, end - start}, at))
                fail_memory(&reader->error);
            start = end;
        }
        if (parts.tile_count > MAX_TILES + MAX_GRID_SIDE)
            check_tile_count(parts.tile_count, &reader->error);
    }
    mondrian_tiling *tiling =
        is_going(reader) ? assembly_finish(&parts, board, &reader->error) : NULL;
    assembly_release(&parts);
    return tiling;
}

/* The first wall that has the same tile on both sides. Its line is 0 if there is none. */
static fault find_loose_wall(read_state *reader, drawing *figure, const mondrian_tiling *tiling)
{
    for (int row = 0; row < tiling->size.height; row++) {
        trace_row(reader, figure, row);
        for (int i = 1; i < 2 * tiling->size.width; i++) {
            int column = i / 2;
            int is_level = i % 2;
            if ((is_level ? row > 0 && has_wall_above(figure, column)
                          : has_wall_left(figure, column))
                && mondrian_tiling_tile_at(tiling, row, column)
                       == mondrian_tiling_tile_at(tiling, row - is_level, column - !is_level))
                return (fault){"open-outline",
                               place_of(reader, figure, row * figure->pitch.height + !is_level,
                                        column * figure->pitch.width + is_level, 1),
                               "look for a gap in the outline",
                               .culprits.cells = {row, column, 1, 1}};
        }
    }
    return (fault){0};
}

static void name_tile(mondrian_tiling *tiling, size_t index, substring label)
{
    size_t start = tiling->labels.length;
    buffer_printf(&tiling->labels, "%.*s%c", (int)length_of(label), label.start, '\0');
    tiling->tiles.items[index].label = tiling->labels.failed ? 0 : start;
}

/* Takes a line, which must reach from edge to edge. Each word in it names the tile where it starts,
 * unless that has a name. */
static void take_drawn_line(read_state *reader, drawing *figure, int y, mondrian_tiling *tiling)
{
    const line *in = peek_line(reader, 0);
    span at = line_span(in, in->text);
    trace_line(reader, figure, 0, figure->top);
    take_line(reader);
    bool is_closed = true;
    for (int column = 0; y == figure->bottom && column < tiling->size.width; column++)
        is_closed &= has_wall_above(figure, column);
    if (y > 0 && (at.column != figure->first_column || at.width != figure->right + 1))
        damage(reader, (fault){.code = "ragged-row", .at = at},
               "this line does not reach from one edge of the drawing to the other");
    else if (!is_closed)
        damage(reader, (fault){.code = "open-outline", .at = at}, "the drawing has no bottom edge");
    substring rest = in->text;
    for (int x = 0; y > 0 && x < figure->right && !is_empty(rest); x++) {
        substring label = {rest.start, rest.start};
        int column = x / figure->pitch.width;
        for (; !is_empty(rest) && take_stroke(&rest, figure->floored) == STROKE_TEXT; x++)
            label.end = rest.start;
        long index = is_empty(label)
                         ? -1
                         : mondrian_tiling_tile_at(tiling, (y - 1) / figure->pitch.height, column);
        if (index >= 0 && check_label(reader, label) && !*tile_label(tiling, (size_t)index))
            name_tile(tiling, (size_t)index, label);
    }
}

mondrian_tiling *read_outline(read_state *reader)
{
    drawing *figure =
        is_top_edge(text_at(reader, 0)) ? allocate_for(reader, 1, sizeof *figure) : NULL;
    mondrian_tiling *tiling =
        figure && measure_drawing(reader, figure) ? trace_tiles(reader, figure) : NULL;
    fault loose = tiling ? find_loose_wall(reader, figure, tiling) : (fault){0};
    for (int y = 0; tiling && y <= figure->bottom; y++)
        take_drawn_line(reader, figure, y, tiling);
    if (loose.code && !reader->origin.damaged)
        damage(reader, loose, "this line has the same tile on both sides");
    if (tiling && figure->possible_scale && !reader->origin.damaged) {
        char hint[96];
        size board = tiling->size;
        snprintf(hint, sizeof hint, "write its size above it, as `size %d x %d` or `size %d x %d`",
                 board.height, board.width, board.height * figure->possible_scale,
                 board.width * figure->possible_scale);
        refuse(reader, "ambiguous", hint,
               "only the walls show the cells of this outline, so it may be drawn at two sizes");
    }
    free(figure);

    /* Labels count only if every tile has one; otherwise all get letters. */
    bool are_named = true;
    for (size_t i = 0; tiling && i < tiling->tiles.count; i++)
        are_named = are_named && *tile_label(tiling, i);
    for (size_t i = 0; !are_named && i < tiling->tiles.count; i++)
        name_tile(tiling, i, substring_of(letters_from_number((uint32_t)i).text));
    if (tiling && tiling->labels.failed)
        fail_memory(&reader->error);
    return tiling;
}
