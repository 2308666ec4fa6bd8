#include "claims.h"

#include "api/settings.h"

#include <string.h>

enum {
    MOST_PIECES = 500,
    MOST_GRID_CELLS = 10000,
    MOST_PNG_SIDE = 600
};

bool is_modest(const mondrian_tiling *tiling)
{
    return tiling->pieces.count <= MOST_PIECES;
}

static int64_t shared_area(rect a, rect b)
{
    int height = min_int(a.row + a.height, b.row + b.height) - max_int(a.row, b.row);
    int width = min_int(a.column + a.width, b.column + b.width) - max_int(a.column, b.column);
    return height > 0 && width > 0 ? (int64_t)height * width : 0;
}

/* The cells that belong to the same tile in both, however the tiles are cut into pieces. */
static int64_t agreeing_area(const mondrian_tiling *a, const mondrian_tiling *b)
{
    int64_t area = 0;
    for (size_t i = 0; i < a->pieces.count; i++) {
        const tile *other = &b->tiles.items[a->pieces.items[i].tile];
        for (size_t k = 0; k < other->piece_count; k++)
            area +=
                shared_area(a->pieces.items[i].box, b->pieces.items[other->first_piece + k].box);
    }
    return area;
}

static void claim_same_tiles(const mondrian_tiling *a, const mondrian_tiling *b)
{
    CLAIM(a->origin.damaged == b->origin.damaged);
    CLAIM(a->size.height == b->size.height && a->size.width == b->size.width);
    CLAIM(a->tiles.count == b->tiles.count);
    for (size_t i = 0; i < a->tiles.count; i++)
        CLAIM(strcmp(tile_label(a, i), tile_label(b, i)) == 0);
    CLAIM(a->coverage == b->coverage && agreeing_area(a, b) == a->coverage);
}

void claim_same(const mondrian_tiling *a, const mondrian_tiling *b)
{
    claim_same_tiles(a, b);
    CLAIM(strcmp(a->title ? a->title : "", b->title ? b->title : "") == 0);
}

static void claim_laid_out(const mondrian_tiling *tiling)
{
    rect board = {0, 0, tiling->size.height, tiling->size.width};
    int64_t covered = 0;
    for (size_t i = 0; i < tiling->pieces.count; i++) {
        rect box = tiling->pieces.items[i].box;
        CLAIM(rect_area(box) > 0 && shared_area(box, board) == rect_area(box));
        for (size_t k = 0; k < i; k++)
            CLAIM(shared_area(box, tiling->pieces.items[k].box) == 0);
        covered += rect_area(box);
    }
    CLAIM(covered == tiling->coverage);
}

void claim_sound(const mondrian_tiling *tiling, const mondrian_options *options)
{
    claim_laid_out(tiling);
    CLAIM(!tiling->title || is_printable(tiling->title));
    for (size_t i = 0; i < tiling->tiles.count; i++)
        CLAIM(is_printable(tile_label(tiling, i)));

    mondrian_report *report = mondrian_check(tiling, options, NULL);
    CLAIM(report);
    CLAIM(mondrian_report_is_valid(report) || mondrian_report_diagnostic(report, 0));
    CLAIM(!tiling->origin.damaged || !mondrian_report_is_valid(report));
    const mondrian_diagnostic *fault;
    for (size_t i = 0; (fault = mondrian_report_diagnostic(report, i)); i++) {
        CLAIM(fault->line >= 1 && fault->column >= 1);
        CLAIM(is_printable(fault->message));
        CLAIM(!fault->excerpt || is_printable(fault->excerpt));
        CLAIM(!fault->hint || is_printable(fault->hint));
    }
    mondrian_report_free(report);
}

/* A picture keeps the title only if it shows it. */
static void claim_reads_as(const buffer *bytes, const mondrian_tiling *tiling, bool is_picture)
{
    mondrian_tiling *copies[2];
    CLAIM(read_boards(sample_of(bytes), NULL, copies, COUNT_OF(copies)) == 1);
    (is_picture && !copies[0]->title ? claim_same_tiles : claim_same)(tiling, copies[0]);
    mondrian_tiling_free(copies[0]);
}

void claim_writable(const mondrian_tiling *tiling)
{
    bool slow_as_grid =
        size_area(tiling->size) > MOST_GRID_CELLS && longer(tiling->size) <= MAX_GRID_SIDE;
    mondrian_options *options = mondrian_options_new();
    CLAIM(options && mondrian_options_set(options, "rules", "any", NULL));
    const char *form;
    for (size_t i = 0; (form = mondrian_option_choice("to", i).name); i++) {
        bool is_grid = strcmp(form, "grid") == 0;
        if (is_grid && slow_as_grid)
            continue;
        CLAIM(mondrian_options_set(options, "to", form, NULL));
        buffer text = {0};
        mondrian_error error;
        if (mondrian_tiling_write(tiling, options, buffer_write, &text, &error)) {
            claim_reads_as(&text, tiling, false);
        } else {
            claim_error(&error, MONDRIAN_REFUSED);
            CLAIM(text.length == 0 && (is_grid || tiling->origin.damaged));
        }
        buffer_release(&text);
    }
    mondrian_options_free(options);
}

/* A PNG's width and height stand at bytes 16 and 20. */
static bool is_large_png(const buffer *picture)
{
    if (picture->length < 24 || memcmp(picture->data, "\x89PNG", 4) != 0)
        return false;
    const unsigned char *head = (const unsigned char *)picture->data;
    return max_int(head[18] << 8 | head[19], head[22] << 8 | head[23]) > MOST_PNG_SIDE;
}

bool write_if_small(void *picture, const void *data, size_t length)
{
    return buffer_write(picture, data, length) && !is_large_png(picture);
}

void claim_drawable(const mondrian_tiling *tiling, const mondrian_options *options,
                    const char *format)
{
    mondrian_error error;
    mondrian_picture *picture = mondrian_picture_new(tiling, options, &error);
    if (!picture) {
        claim_error(&error, MONDRIAN_REFUSED);
        return;
    }
    buffer bytes = {0};
    if (mondrian_picture_write(picture, format, write_if_small, &bytes, &error)) {
        CLAIM(bytes.length > 0);
        if (strcmp(format, "pdf") != 0 && !settings_of(options)->output.no_embed
            && !tiling->origin.damaged)
            claim_reads_as(&bytes, tiling, true);
    } else if (is_large_png(&bytes)) {
        claim_error(&error, MONDRIAN_IO_ERROR);
    } else {
        claim_error(&error, error.status == MONDRIAN_MISUSE ? MONDRIAN_MISUSE : MONDRIAN_REFUSED);
        CLAIM(bytes.length == 0);
    }
    buffer_release(&bytes);
    mondrian_picture_free(picture);
}

void claim_all(const mondrian_tiling *tiling, mondrian_options *options)
{
    if (!is_modest(tiling))
        return;
    claim_sound(tiling, options);
    claim_writable(tiling);
    /* The rules would keep most boards from being drawn. */
    if (!settings_of(options)->read.explain)
        CLAIM(mondrian_options_set(options, "rules", "any", NULL));
    CLAIM(mondrian_options_set(options, "size", settings_of(options)->read.explain ? "200" : "32",
                               NULL));
    claim_drawable(tiling, options, tiling->tiles.count % 2 ? "png" : "svg");
}
