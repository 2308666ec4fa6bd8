/* Drawing while memory runs out. */
#include "fuzz/sample.h"
#include "starving.h"
#include "support/documents.h"

#include <cairo.h>
#include <unistd.h>

#define VALID "# Small\nAAB\nAAB\nCCB\n"
#define INVALID "AAB\nACB\nDD_\n"
#define BENT "AAAB\nACAB\nAAA_\n"
#define GAME "board 3\nadd 0 0 2 2\nadd 1 1 1 2\nadd 0 2 3 1\nremove A\n"
#define TWO_BOARDS VALID "\nAAA\nBBC\nBBC\n"

enum {
    MOST_BOARDS = 4
};

typedef struct drawing drawing;
typedef bool use_fn(const drawing *job, mondrian_picture **pictures, outcome *seen);

struct drawing {
    mondrian_tiling *tilings[MOST_BOARDS];
    size_t count;
    mondrian_options *options;
    const char *format;
    use_fn *use;
};

static bool write_each(const drawing *job, mondrian_picture **pictures, outcome *seen)
{
    bool ok = true;
    for (size_t i = 0; ok && i < job->count; i++) {
        ok = mondrian_picture_write(pictures[i], job->format, note_bytes, seen, &seen->error);
        const mondrian_diagnostic *warning = mondrian_picture_diagnostic(pictures[i], 0);
        note_text(seen, warning ? warning->message : NULL);
    }
    return ok;
}

static bool write_document(const drawing *job, bool sheet, outcome *seen)
{
    stream_job stream = {job->tilings, job->count, job->options,   job->format,
                         sheet,        note_bytes, .closure = seen};
    return write_stream_job(&stream, &seen->error);
}

static bool write_sheet(const drawing *job, mondrian_picture **pictures, outcome *seen)
{
    return write_document(job, true, seen);
}

static bool write_book(const drawing *job, mondrian_picture **pictures, outcome *seen)
{
    return write_document(job, false, seen);
}

static bool preview(const drawing *job, mondrian_picture **pictures, outcome *seen)
{
    return mondrian_picture_preview(pictures[0], 40, MONDRIAN_TRUE_COLOR, note_bytes, seen,
                                    &seen->error)
           && mondrian_picture_preview(pictures[0], 40, MONDRIAN_NO_COLORS, note_bytes, seen,
                                       &seen->error);
}

static bool draw_on_cairo(const drawing *job, mondrian_picture **pictures, outcome *seen)
{
    enum {
        SIDE = 64
    };
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(surface);
    bool ok = mondrian_picture_draw(pictures[0], cr, SIDE, SIDE, &seen->error);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    note_bytes(seen, cairo_image_surface_get_data(surface),
               SIDE * (size_t)cairo_image_surface_get_stride(surface));
    cairo_surface_destroy(surface);
    return ok;
}

static bool draw(const void *input, outcome *seen)
{
    const drawing *job = input;
    mondrian_picture *pictures[MOST_BOARDS] = {0};
    bool ok = true;
    bool makes_its_own = job->use == write_sheet || job->use == write_book;
    for (size_t i = 0; ok && !makes_its_own && i < job->count; i++) {
        pictures[i] = mondrian_picture_new(job->tilings[i], job->options, &seen->error);
        ok = pictures[i] != NULL;
    }
    ok = ok && job->use(job, pictures, seen);
    for (size_t i = 0; i < job->count; i++)
        mondrian_picture_free(pictures[i]);
    return ok;
}

static void assert_drawing(const char *text, const char *words, use_fn *use, const char *format)
{
    drawing job = {.options = options_of(words), .format = format, .use = use};
    job.count = read_boards((sample){text, strlen(text)}, job.options, job.tilings, MOST_BOARDS);
    /* A game keeps its colors, and a board its index of cells, and those are no leaks. */
    for (size_t i = 0; i < job.count; i++) {
        mondrian_picture_free(mondrian_picture_new(job.tilings[i], job.options, NULL));
        mondrian_tiling_tile_at(job.tilings[i], 0, 0);
    }
    char name[300];
    snprintf(name, sizeof name, "%s with %s", format, words);
    assert_survives(name, draw, &job, MONDRIAN_OK);
    free_boards(job.tilings, job.count);
    mondrian_options_free(job.options);
}

static void assert_each_format(const char *text, const char *words, use_fn *use)
{
    assert_drawing(text, words, use, "png");
    assert_drawing(text, words, use, "svg");
    assert_drawing(text, words, use, "pdf");
}

static void drawing_the_art_alone(void **state)
{
    assert_each_format(VALID, "size=64", write_each);
    assert_drawing(VALID, "size=64 color-by=painting", write_each, "png");
    assert_drawing(INVALID, "size=64 rules=any color-by=label patterns", write_each, "svg");
}

static void drawing_a_board_that_is_embedded_compressed(void **state)
{
    char checkers[13 * 12 + 1] = "";
    for (size_t i = 0; i + 1 < sizeof checkers; i++)
        checkers[i] = "AB\n"[i % 13 == 12 ? 2 : i % 2];
    assert_drawing(checkers, "size=64 rules=squares", write_each, "png");
}

static void drawing_annotations(void **state)
{
    assert_each_format(VALID,
                       "size=200 labels=size grid axes graph highlight=A title={title} "
                       "caption={score}",
                       write_each);
}

static void drawing_a_poster(void **state)
{
    assert_drawing(VALID, "poster paper=A6 dpi=40", write_each, "png");
    assert_drawing(VALID, "poster paper=A6 bleed=3mm crop-marks", write_each, "pdf");
}

static void drawing_in_each_style(void **state)
{
    assert_each_format(VALID, "size=64 style=canvas", write_each);
    assert_each_format(VALID, "size=200 style=boogie labels=letter", write_each);
    assert_drawing(BENT, "size=64 rules=any style=canvas", write_each, "tikz");
    assert_drawing(BENT, "size=64 rules=any style=boogie", write_each, "tikz");
    assert_drawing(TWO_BOARDS, "size=300 poster style=canvas", write_sheet, "svg");
    assert_drawing(TWO_BOARDS, "size=300 panels style=boogie", write_sheet, "svg");
}

static void explaining(void **state)
{
    assert_drawing(VALID, "size=300 axes labels=letter measure=A note=0,0=here highlight=B pieces",
                   write_each, "svg");
    assert_drawing(VALID, "size=200 labels=size title=Cut shape=lozenge", write_each, "png");
    assert_drawing(VALID, "size=200 explain", write_each, "svg");
    assert_drawing(INVALID, "size=200 explain complete", write_each, "svg");
    assert_drawing("0x0;2x2\n1x1;2x2\n", "size=200 explain", write_each, "png");
}

static void drawing_the_steps_of_a_game(void **state)
{
    assert_drawing(GAME, "size=64 steps", write_book, "gif");
    assert_drawing(VALID, "size=64 fill=A=red background=none", write_book, "gif");
    assert_drawing(GAME, "size=64 steps", write_each, "png");
    assert_drawing(GAME, "size=300 steps explain", write_sheet, "svg");
}

static void drawing_many_boards_together(void **state)
{
    assert_each_format(TWO_BOARDS, "size=300 sort=score title=Two", write_sheet);
    assert_drawing(TWO_BOARDS, "title=Two", write_sheet, "html");
    assert_drawing(TWO_BOARDS, "size=64", write_book, "pdf");
}

static void drawing_for_a_terminal_or_a_caller(void **state)
{
    assert_drawing(INVALID, "rules=any", preview, "a preview");
    assert_drawing(VALID, "labels=letter", draw_on_cairo, "cairo");
}

/* Only an empty folder can be removed, which shows that no other file is left in it. */
static bool render_file(const void *tiling, outcome *seen)
{
    char folder[] = "faults-XXXXXX";
    assert_non_null(mkdtemp(folder));
    char path[sizeof folder + sizeof "/art.svg"];
    snprintf(path, sizeof path, "%s/art.svg", folder);
    bool ok = mondrian_render_file(tiling, NULL, path, &seen->error);
    FILE *file = fopen(path, "rb");
    assert_int_equal(file != NULL, ok);
    if (file) {
        for (int byte; (byte = getc(file)) != EOF;)
            note_number(seen, byte);
        fclose(file);
        remove(path);
    }
    assert_int_equal(rmdir(folder), 0);
    return ok;
}

static void assert_rendering(const char *text, mondrian_status expected)
{
    mondrian_tiling *tiling = mondrian_tiling_parse(text, NULL);
    assert_non_null(tiling);
    assert_survives("a file", render_file, tiling, expected);
    mondrian_tiling_free(tiling);
}

static void a_file_appears_whole_or_not_at_all(void **state)
{
    assert_rendering(VALID, MONDRIAN_OK);
    assert_rendering(INVALID, MONDRIAN_REFUSED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_the_art_alone),
        cmocka_unit_test(drawing_a_board_that_is_embedded_compressed),
        cmocka_unit_test(drawing_annotations),
        cmocka_unit_test(drawing_a_poster),
        cmocka_unit_test(drawing_in_each_style),
        cmocka_unit_test(explaining),
        cmocka_unit_test(drawing_the_steps_of_a_game),
        cmocka_unit_test(drawing_many_boards_together),
        cmocka_unit_test(drawing_for_a_terminal_or_a_caller),
        cmocka_unit_test(a_file_appears_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, print_tally);
}
