/* Pictures as the pages of a document. A single picture is a book of one page. */
#include "api/animation.h"
#include "output/formats.h"

#include <mondrian/file.h>

struct mondrian_book {
    encoder encoder;
    animation animation;
    diagnostics warnings; /* of its end, which no picture is there to take */
};

mondrian_book *mondrian_book_new_as(const char *format, mondrian_write_fn write, void *closure,
                                    mondrian_error *error)
{
    const struct format *found = find_format(format, error);
    mondrian_book *book = found ? allocate(1, sizeof *book) : NULL;
    if (book)
        book->encoder = (encoder){found, .out = {write, closure, false}};
    else if (found)
        fail_memory(error);
    return book;
}

mondrian_book *mondrian_book_new(mondrian_write_fn write, void *closure, mondrian_error *error)
{
    return mondrian_book_new_as("pdf", write, closure, error);
}

bool mondrian_book_add(mondrian_book *book, mondrian_picture *picture, mondrian_error *error)
{
    const settings *chosen = settings_of(picture->options);
    encoder *encoder = &book->encoder;
    encoder->settings = chosen->output;
    encoder->warnings = &picture->last_warnings;
    if (encoder->format->shown.animated)
        return animation_add(&book->animation, encoder, picture, error);
    scene scene = {0};
    bool ok = lay_out_picture(picture, usable_format(encoder->format->shown.name, chosen, error),
                              &scene, error)
              && encoder_add(encoder, &scene, error);
    scene_release(&scene);
    return ok;
}

bool mondrian_book_finish(mondrian_book *book, mondrian_error *error)
{
    book->encoder.warnings = &book->warnings;
    return animation_finish(&book->animation, &book->encoder, error)
           && encoder_end(&book->encoder, error);
}

void mondrian_book_free(mondrian_book *book)
{
    if (!book)
        return;
    animation_release(&book->animation);
    encoder_release(&book->encoder);
    diagnostics_release(&book->warnings);
    free(book);
}

bool mondrian_picture_write(mondrian_picture *picture, const char *format, mondrian_write_fn write,
                            void *closure, mondrian_error *error)
{
    mondrian_book *book = mondrian_book_new_as(format, write, closure, error);
    bool ok = book && mondrian_book_add(book, picture, error) && mondrian_book_finish(book, error);
    mondrian_book_free(book);
    return ok;
}

/* A failed write is reported by the commit, which knows the cause. */
static bool write_noting_failure(void *file, const void *data, size_t length)
{
    mondrian_file_write(file, data, length);
    return true;
}

bool mondrian_render_file(const mondrian_tiling *tiling, const mondrian_options *options,
                          const char *path, mondrian_error *error)
{
    const char *format = mondrian_format_of_path(path);
    if (!format)
        return fail_misuse(
            error, "%.300s must end in a format's extension, such as .png, .svg or .pdf", path);
    mondrian_picture *picture = mondrian_picture_new(tiling, options, error);
    mondrian_file *file = picture ? mondrian_file_new(path, error) : NULL;
    bool ok = file && mondrian_picture_write(picture, format, write_noting_failure, file, error)
              && mondrian_file_commit(file, error);
    mondrian_file_free(file);
    mondrian_picture_free(picture);
    return ok;
}
