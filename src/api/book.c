/* A PDF with a page for each picture. */
#include "api/picture.h"
#include "output/pdf.h"

struct mondrian_book {
    sink out;
    pdf_document pdf;
};

mondrian_book *mondrian_book_new(mondrian_write_fn write, void *closure, mondrian_error *error)
{
    mondrian_book *book = allocate(1, sizeof *book);
    if (book)
        *book = (mondrian_book){{write, closure, false}, {.out = &book->out}};
    else
        fail_memory(error);
    return book;
}

bool mondrian_book_add(mondrian_book *book, mondrian_picture *picture, mondrian_error *error)
{
    typesetter setter = {.family = settings_of(picture->options)->font};
    scene scene = {0};
    bool ok = lay_out_picture(picture, usable_format("pdf", picture->options, error), &setter,
                              &scene, error)
              && pdf_add_page(&book->pdf, &scene, &setter, error);
    scene_release(&scene);
    typesetter_release(&setter);
    return ok;
}

bool mondrian_book_finish(mondrian_book *book, mondrian_error *error)
{
    return book->pdf.surface ? pdf_finish(&book->pdf, error)
                             : fail_misuse(error, "a book needs at least one page");
}

void mondrian_book_free(mondrian_book *book)
{
    if (book)
        pdf_release(&book->pdf);
    free(book);
}
