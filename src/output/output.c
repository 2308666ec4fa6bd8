#include "output/output.h"

bool document_add(document *document, const scene *scene, mondrian_error *error)
{
    const output *steps = document->format->output;
    const mondrian_format *shown = &document->format->shown;
    if (document->pages > 0 && !shown->paged)
        return fail_misuse(error, "a file in the format %s holds only one picture", shown->name);
    if (!document->state) {
        document->state = allocate(1, steps->state_size);
        if (!document->state)
            return fail_memory(error);
        if (steps->begin && !steps->begin(document, scene, error)) {
            document_release(document);
            return false;
        }
    }
    bool ok = steps->page(document, scene, error);
    document->pages += ok;
    return ok && (!document->warnings->failed || fail_memory(error));
}

bool document_end(document *document, mondrian_error *error)
{
    const output *steps = document->format->output;
    if (document->pages == 0)
        return fail_misuse(error, "a book needs at least one page");
    return !steps->end || steps->end(document, error);
}

void document_release(document *document)
{
    if (document->state && document->format->output->release)
        document->format->output->release(document->state);
    free(document->state);
    document->state = NULL;
}
