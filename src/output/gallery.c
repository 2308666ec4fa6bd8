/* A web page of pictures that needs no other file. */
#include "output/output.h"
#include "output/svg.h"

static bool add_page(document *document, const scene *scene, mondrian_error *error)
{
    if (document->pages == 0)
        sink_write_text(&document->out,
                        "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>Compositions</title>\n");
    return write_svg_element(scene, true, &document->out, error);
}

const output gallery_output = {.page = add_page};
