#include "output/output.h"

bool encoder_add(encoder *encoder, const scene *scene, mondrian_error *error)
{
    const output *steps = encoder->format->output;
    const mondrian_format *shown = &encoder->format->shown;
    if (encoder->pages > 0 && !shown->paged)
        return fail_misuse(error, "a file in the format %s holds only one picture", shown->name);
    if (!encoder->state) {
        encoder->state = allocate(1, steps->state_size);
        if (!encoder->state)
            return fail_memory(error);
        if (steps->begin && !steps->begin(encoder, scene, error)) {
            encoder_release(encoder);
            return false;
        }
    }
    bool ok = steps->page(encoder, scene, error);
    encoder->pages += ok;
    return ok && (!encoder->warnings->failed || fail_memory(error));
}

bool encoder_end(encoder *encoder, mondrian_error *error)
{
    const output *steps = encoder->format->output;
    if (encoder->pages == 0)
        return fail_misuse(error, "a book needs at least one page");
    return !steps->end || steps->end(encoder, error);
}

void encoder_release(encoder *encoder)
{
    if (encoder->state && encoder->format->output->release)
        encoder->format->output->release(encoder->state);
    free(encoder->state);
    encoder->state = NULL;
}
