/* Lengths, papers, titles and all other options, and the figures that they give. The line after the
 * options says what to draw, such as `sheet html`, and the rest is boards. */
#include "api/settings.h"
#include "claims.h"
#include "support/documents.h"

#include <string.h>

enum {
    MOST_BOARDS = 4,
    PREVIEW_COLUMNS = 30
};

static void draw_sheet(mondrian_tiling **boards, size_t count, const mondrian_options *options,
                       const char *format)
{
    buffer bytes = {0};
    stream_job job = {boards, count, options, format, true, write_if_small, .closure = &bytes};
    mondrian_error error;
    if (write_stream_job(&job, &error)) {
        CLAIM(bytes.length > 0 || settings_of(options)->selection.pick
              || settings_of(options)->selection.where || settings_of(options)->selection.best
              || settings_of(options)->selection.shard.count);
    } else {
        CLAIM(error.status != MONDRIAN_OK && error.status != MONDRIAN_NO_MEMORY);
        CLAIM(is_printable(error.message));
    }
    buffer_release(&bytes);
}

static void draw_preview(mondrian_picture *picture, bool colored)
{
    buffer text = {0};
    CLAIM(mondrian_picture_preview(picture, PREVIEW_COLUMNS, colored, buffer_write, &text, NULL));
    CLAIM(text.length > 0 && (colored || is_printable(text.data)));
    buffer_release(&text);
}

static void draw(const char *wish, mondrian_tiling **boards, size_t board_count,
                 const mondrian_options *options)
{
    mondrian_picture *pictures[MOST_BOARDS];
    size_t count = 0;
    for (size_t i = 0; i < board_count; i++) {
        pictures[count] = mondrian_picture_new(boards[i], options, NULL);
        count += pictures[count] != NULL;
    }
    if (strncmp(wish, "sheet ", strlen("sheet ")) == 0)
        draw_sheet(boards, board_count, options, wish + strlen("sheet "));
    else if (strncmp(wish, "preview", strlen("preview")) == 0 && count > 0)
        draw_preview(pictures[0], strcmp(wish, "preview") == 0);
    else if (strcmp(wish, "png") == 0 || strcmp(wish, "pdf") == 0)
        claim_drawable(boards[0], options, wish);
    else
        claim_drawable(boards[0], options, "svg");
    for (size_t i = 0; i < count; i++)
        mondrian_picture_free(pictures[i]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char usual_board[] = "AAB\nAAB\nCCB\n";
    sample input = {(const char *)data, size};
    mondrian_options *options = take_options(&input, NULL);
    char *wish = sample_line(&input);
    if (input.length == 0)
        input = (sample){usual_board, strlen(usual_board)};
    mondrian_tiling *boards[MOST_BOARDS];
    size_t count = read_boards(input, options, boards, MOST_BOARDS);
    bool modest = true;
    for (size_t i = 0; i < count; i++)
        modest = modest && is_modest(boards[i]);
    if (modest)
        draw(wish, boards, count, options);
    free_boards(boards, count);
    free(wish);
    mondrian_options_free(options);
    return 0;
}
