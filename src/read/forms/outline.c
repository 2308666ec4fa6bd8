/* Outlines: cells that no wall separates are one tile. Text inside a tile is its label. */
#include "read/forms/drawing.h"
#include "read/forms/forms.h"
#include "tiling/assembly.h"
#include "tiling/letters.h"

/* A piece of wall, and the groups on its sides. They must not turn out to be one tile. */
typedef struct wall {
    uint32_t sides[2];
    int y;
    int x;
} wall;

typedef struct tracing {
    drawing figure;
    size board;
    long first_line;
    assembly parts;
    ARRAY(wall) walls;
    unsigned char *top;    /* the strokes of the line above the current row */
    unsigned char *middle; /* and of the row's first line */
    uint32_t *pieces;      /* the piece of each cell, in this row up to the current one */
} tracing;

static span place_of(const tracing *outline, int y, int x, int width)
{
    return (span){outline->first_line + y, outline->figure.first_column + x, width};
}

static bool has_wall_left(const tracing *outline, int column)
{
    int x = column * outline->figure.pitch.width;
    bool from_above = outline->figure.floored || outline->figure.pitch.height > 1
                      || outline->top[x] & STROKE_DOWN;
    return outline->middle[x] & STROKE_UP && from_above;
}

static bool has_wall_above(const tracing *outline, int column)
{
    return outline->top[column * outline->figure.pitch.width + 1] & (STROKE_LEVEL | STROKE_FLOOR);
}

static bool note_wall(tracing *outline, wall found)
{
    size_t count = outline->walls.count;
    if (count > 0
        && !memcmp(outline->walls.items[count - 1].sides, found.sides, sizeof found.sides))
        return true;
    return ARRAY_PUSH(&outline->walls, found);
}

/* Joins a run of cells to the open cells above it. If they are one piece as wide, that grows. */
static bool add_run(tracing *outline, rect run)
{
    assembly *parts = &outline->parts;
    size pitch = outline->figure.pitch;
    span at = place_of(outline, run.row * pitch.height + 1, run.column * pitch.width + 1,
                       run.width * pitch.width - 1);
    uint32_t number = outline->pieces[run.column];
    piece *over = run.row > 0 ? &parts->pieces.items[number] : NULL;
    bool grows = over && over->box.column == run.column && over->box.width == run.width
                 && !has_wall_above(outline, run.column);
    uint32_t owner = grows ? over->tile : assembly_open(parts, "", 0, at);
    if (grows)
        over->box.height++;
    else
        number = (uint32_t)parts->pieces.count;
    if (owner == NO_TILE || (!grows && !ARRAY_PUSH(&parts->pieces, (piece){run, owner})))
        return false;
    for (int column = run.column; column < rect_right(run); column++) {
        uint32_t other = run.row > 0 ? parts->pieces.items[outline->pieces[column]].tile : NO_TILE;
        wall level = {{other, owner}, run.row * pitch.height, column * pitch.width + 1};
        if (other != NO_TILE && !has_wall_above(outline, column))
            assembly_join(parts, other, owner);
        else if (other != NO_TILE && !note_wall(outline, level))
            return false;
        outline->pieces[column] = number;
    }
    if (run.column > 0 && !grows) {
        uint32_t left = parts->pieces.items[outline->pieces[run.column - 1]].tile;
        if (!note_wall(outline,
                       (wall){{left, owner}, run.row * pitch.height + 1, run.column * pitch.width}))
            return false;
    }
    return assembly_mention(parts, owner, at);
}

/* Gives the text in a line to the group of the cell where it starts, unless that has a label. */
static void take_labels(read_state *reader, tracing *outline, int y)
{
    const line *in = peek_line(reader, (size_t)y);
    assembly *parts = &outline->parts;
    trace_line(reader, &outline->figure, y, outline->middle);
    substring rest = in->text;
    for (int x = 0; x < outline->figure.right && !is_empty(rest); x++) {
        substring label = {rest.start, rest.start};
        int start = x;
        for (bool is_text = true; is_text && !is_empty(rest); x += is_text) {
            is_text = x < outline->figure.right && outline->middle[x] == STROKE_TEXT;
            label.end = rest.start;
            do
                rest.start++;
            while (((unsigned char)first_byte(rest) & 0xC0) == 0x80);
        }
        if (is_empty(label) || !check_label(reader, label))
            continue;
        piece part = parts->pieces.items[outline->pieces[start / outline->figure.pitch.width]];
        group *owner = &parts->groups.items[part.tile];
        if (parts->labels.failed || parts->labels.data[owner->label])
            continue;
        owner->label = parts->labels.length;
        append_substring(&parts->labels, label);
        buffer_repeat(&parts->labels, '\0', 1);
    }
}

static bool trace_row(read_state *reader, tracing *outline, int row)
{
    int y = row * outline->figure.pitch.height;
    trace_line(reader, &outline->figure, y, outline->top);
    trace_line(reader, &outline->figure, y + 1, outline->middle);
    for (int start = 0, end = 1; end <= outline->board.width; end++) {
        if (end < outline->board.width && !has_wall_left(outline, end))
            continue;
        if (!add_run(outline, (rect){row, start, 1, end - start}))
            return fail_memory(&reader->error);
        start = end;
    }
    for (int below = 1; below <= outline->figure.pitch.height; below++)
        take_labels(reader, outline, y + below);
    size_t tiles = outline->parts.tile_count;
    return tiles <= MAX_GRID_SIDE || check_tile_count(tiles - MAX_GRID_SIDE, &reader->error);
}

/* Points every group at its root, which takes over its label. */
static void settle_groups(assembly *parts)
{
    group *groups = parts->groups.items;
    for (size_t i = 0; i < parts->groups.count; i++) {
        group *root = &groups[groups[groups[i].parent].parent];
        groups[i].parent = root->parent;
        if (!parts->labels.data[root->label])
            root->label = groups[i].label;
    }
}

/* Labels count only if every tile has one; otherwise all get letters. */
static void name_tiles(assembly *parts)
{
    group *groups = parts->groups.items;
    bool all_named = true;
    for (size_t i = 0; i < parts->groups.count; i++)
        all_named = all_named && (groups[i].parent != i || parts->labels.data[groups[i].label]);
    uint32_t number = 0;
    for (size_t i = 0; !all_named && i < parts->groups.count; i++) {
        if (groups[i].parent != i)
            continue;
        letters name = letters_from_number(number++);
        groups[i].label = parts->labels.length;
        buffer_append(&parts->labels, name.text, strlen(name.text) + 1);
    }
}

static void report_loose_walls(read_state *reader, const tracing *outline)
{
    const group *groups = outline->parts.groups.items;
    for (size_t i = 0; i < outline->walls.count; i++) {
        wall each = outline->walls.items[i];
        if (groups[each.sides[0]].parent != groups[each.sides[1]].parent)
            continue;
        size pitch = outline->figure.pitch;
        fault loose = {"open-outline", place_of(outline, each.y, each.x, 1),
                       .hint = "look for a gap in the outline",
                       .culprits.cells = {each.y / pitch.height, each.x / pitch.width, 1, 1}};
        damage(reader, loose, "this line has the same tile on both sides");
        return;
    }
}

/* Takes the drawing's lines, and checks that each reaches from edge to edge. */
static void take_drawing(read_state *reader, tracing *outline)
{
    const drawing *figure = &outline->figure;
    for (int y = 0; y <= figure->bottom; y++) {
        const line *in = peek_line(reader, 0);
        span at = line_span(in, in->text);
        trace_line(reader, figure, 0, outline->top);
        take_line(reader);
        bool closed = true;
        for (int x = 1; y == figure->bottom && x < figure->right; x += figure->pitch.width)
            closed = closed && outline->top[x] & (STROKE_LEVEL | STROKE_FLOOR);
        if (y > 0 && (at.column != figure->first_column || at.width != figure->right + 1))
            damage(reader, (fault){.code = "ragged-row", .at = at},
                   "this line does not reach from one edge of the drawing to the other");
        else if (!closed)
            damage(reader, (fault){.code = "open-outline", .at = at},
                   "the drawing has no bottom edge");
    }
}

static mondrian_tiling *trace(read_state *reader, tracing *outline)
{
    for (int row = 0; row < outline->board.height; row++)
        if (!trace_row(reader, outline, row))
            return NULL;
    take_drawing(reader, outline);
    if (!outline->parts.labels.failed) {
        settle_groups(&outline->parts);
        if (!reader->origin.damaged)
            report_loose_walls(reader, outline);
        name_tiles(&outline->parts);
    }
    if (outline->parts.labels.failed)
        fail_memory(&reader->error);
    return is_going(reader) ? assembly_finish(&outline->parts, outline->board, &reader->error)
                            : NULL;
}

mondrian_tiling *read_outline(read_state *reader)
{
    tracing outline = {0};
    const drawing *figure = &outline.figure;
    if (!find_drawing(reader, &outline.figure))
        return NULL;
    outline.board =
        (size){figure->bottom / figure->pitch.height, figure->right / figure->pitch.width};
    outline.first_line = peek_line(reader, 0)->number;
    outline.top = allocate((size_t)figure->right + 1, 1);
    outline.middle = allocate((size_t)figure->right + 1, 1);
    outline.pieces = allocate((size_t)outline.board.width + 1, sizeof *outline.pieces);
    mondrian_tiling *tiling = NULL;
    if (longer(outline.board) > MAX_GRID_SIDE)
        (void)fail_too_large(&reader->error,
                             "the drawing has more than the limit of 5,000 cells a side");
    else if (!outline.top || !outline.middle || !outline.pieces)
        fail_memory(&reader->error);
    else
        tiling = trace(reader, &outline);
    assembly_release(&outline.parts);
    free(outline.walls.items);
    free(outline.top);
    free(outline.middle);
    free(outline.pieces);

    if (tiling && figure->possible_scale && !reader->origin.damaged) {
        char hint[96];
        size board = outline.board;
        snprintf(hint, sizeof hint, "write its size above it, as `size %d x %d` or `size %d x %d`",
                 board.height, board.width, board.height * figure->possible_scale,
                 board.width * figure->possible_scale);
        refuse(reader, "ambiguous", hint,
               "only the walls show the cells of this outline, so it may be drawn at two sizes");
    }
    return tiling;
}
