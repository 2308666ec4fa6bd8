#include "api/book.h"

#include "api/card.h"
#include "output/output.h"

bool choose_binding(const format *format, const settings *chosen, bool on_sheet, binding *out,
                    mondrian_error *error)
{
    const mondrian_format *shown = &format->shown;
    *out = on_sheet          ? (shown->gallery ? AS_CARDS : AS_SHEET)
           : shown->animated ? AS_FRAMES
                             : AS_PAGES;
    if (shown->gallery && !on_sheet)
        return fail_misuse(error, "a gallery is a sheet, which `mondrian sheet` makes");
    if (on_sheet && chosen->figure.pieces)
        return fail_misuse(error, "--pieces is for the figure of one board, not for a sheet");
    return usable_format(shown->name, chosen, error) != NULL;
}

book *book_new(const format *format, const settings *chosen, binding binding, long page, sink out,
               mondrian_error *error)
{
    book *made = allocate(1, sizeof *made);
    if (!made) {
        fail_memory(error);
        return NULL;
    }
    made->chosen = chosen;
    made->binding = binding;
    made->encoder = (encoder){format, chosen->output, out, .warnings = &made->warnings};
    made->sheet.next.page = page;
    return made;
}

static bool add_page(book *book, mondrian_picture *picture, const scene *page,
                     mondrian_error *error)
{
    scene own = {0};
    bool ok = (page || lay_out_picture(picture, book->encoder.format, &own, error))
              && encoder_add(&book->encoder, page ? page : &own, error);
    scene_release(&own);
    return ok;
}

/* The stamp of a file with one page is written before that. */
static bool add_stamped(book *book, mondrian_picture *picture, const scene *page,
                        mondrian_error *error)
{
    encoder *encoder = &book->encoder;
    hash contents = book->contents;
    stamp before = book->stamp;
    hash_picture(&contents, picture->options, &picture->subject.facts, picture, encoder->format);
    book->stamp = stamp_of(contents, book->count == 0 ? picture->fewest_colors : 0);
    encoder->settings.stamp = book->stamp.digits;
    encoder->warnings = &picture->last_warnings;
    bool ok = book->binding == AS_FRAMES ? animation_add(&book->animation, encoder, picture, error)
                                         : add_page(book, picture, page, error);
    encoder->warnings = &book->warnings;
    if (ok)
        book->contents = contents;
    else
        book->stamp = before;
    return ok;
}

bool book_add(book *book, mondrian_picture *picture, const scene *page, mondrian_error *error)
{
    bool ok;
    if (book->binding == AS_SHEET)
        ok = sheet_add(&book->sheet, &book->encoder, book->chosen, picture, error);
    else if (book->binding == AS_CARDS)
        ok = add_card(&book->encoder, book->chosen, picture, error);
    else
        ok = add_stamped(book, picture, page, error);
    book->count += ok;
    return ok;
}

bool book_finish(book *book, mondrian_error *error)
{
    encoder *encoder = &book->encoder;
    if (!animation_finish(&book->animation, encoder, error)
        || !sheet_finish(&book->sheet, encoder, book->chosen, error))
        return false;
    encoder->settings.stamp = book->stamp.digits[0] ? book->stamp.digits : NULL;
    return encoder_end(encoder, error) && (!book->warnings.failed || fail_memory(error));
}

void book_free(book *book)
{
    if (!book)
        return;
    animation_release(&book->animation);
    sheet_release(&book->sheet);
    encoder_release(&book->encoder);
    diagnostics_release(&book->warnings);
    free(book);
}

bool mondrian_picture_write(mondrian_picture *picture, const char *format, mondrian_write_fn write,
                            void *closure, mondrian_error *error)
{
    const settings *chosen = settings_of(picture->options);
    const struct format *found = find_format(format, error);
    binding binding;
    book *book = found && choose_binding(found, chosen, false, &binding, error)
                     ? book_new(found, chosen, binding, 1, (sink){write, closure, false}, error)
                     : NULL;
    bool ok = book && book_add(book, picture, NULL, error) && book_finish(book, error);
    if (ok)
        diagnostics_append(&picture->last_warnings, &book->warnings);
    book_free(book);
    return ok && (!picture->last_warnings.failed || fail_memory(error));
}
