/* The obvious C renderer: greedy colors, one full surface, cairo's own writers. It validates
 * nothing. cc -O2 plain_cairo.c $(pkg-config --cflags --libs cairo) -o plain_cairo usage:
 * plain_cairo BOARDS OUTDIR SIZE [svg]      (clean letter grids of rectangles) */
#include <cairo-svg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int top, left, bottom, right, color;
} tile;

static const unsigned palette[] = {0xF7F4EC, 0xD7261E, 0x1E4598, 0xF6CF1F,
                                   0xB9BDBC, 0x4A4F57, 0x111111};
enum {
    INK = 6,
    LABELS = 256
};

static void fill(cairo_t *cr, int color, int x0, int y0, int x1, int y1)
{
    unsigned rgb = palette[color];
    cairo_set_source_rgb(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0);
    cairo_rectangle(cr, x0, y0, x1 - x0, y1 - y0);
    cairo_fill(cr);
}

static int first_free_color(const tile *tiles, const tile *t)
{
    unsigned used = 0;
    for (const tile *u = tiles; u < t; u++)
        if (u->bottom && u->top <= t->bottom && t->top <= u->bottom && u->left <= t->right
            && t->left <= u->right)
            used |= 1u << u->color;
    return __builtin_ctz(~used) % INK;
}

static void draw(tile *tiles, int n, int size, const char *path, int svg)
{
    cairo_surface_t *surface = svg ? cairo_svg_surface_create(path, size, size)
                                   : cairo_image_surface_create(CAIRO_FORMAT_RGB24, size, size);
    cairo_t *cr = cairo_create(surface);
    int border = size / 100 + 1, span = size - border;
    fill(cr, INK, 0, 0, size, size);
    for (tile *t = tiles; t < tiles + LABELS; t++)
        if (t->bottom) {
            t->color = first_free_color(tiles, t);
            fill(cr, t->color, t->left * span / n + border, t->top * span / n + border,
                 t->right * span / n, t->bottom * span / n);
        }
    if (!svg && cairo_surface_write_to_png(surface, path))
        exit(1);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

int main(int argc, char **argv)
{
    FILE *in = argc > 3 ? fopen(argv[1], "r") : NULL;
    if (!in)
        return 2;
    tile tiles[LABELS] = {0};
    char *line = NULL, path[4096];
    size_t capacity = 0;
    for (int rows = 0, boards = 0, more = 1; more;) {
        more = getline(&line, &capacity, in) > 0;
        if (more && line[0] != '\n') {
            for (int column = 0; line[column] > ' '; column++) {
                tile *t = &tiles[(unsigned char)line[column]];
                if (!t->bottom)
                    *t = (tile){.top = rows, .left = column};
                t->bottom = rows + 1;
                t->right = column + 1;
            }
            rows++;
        } else if (rows) {
            snprintf(path, sizeof path, "%s/%d.%s", argv[2], ++boards, argc > 4 ? "svg" : "png");
            draw(tiles, rows, atoi(argv[3]), path, argc > 4);
            memset(tiles, 0, sizeof tiles);
            rows = 0;
        }
    }
    free(line);
    return fclose(in);
}
