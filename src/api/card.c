#include "api/card.h"

#include "figure/figure.h"

bool add_card(document *gallery, const settings *chosen, const mondrian_picture *picture,
              mondrian_error *error)
{
    layout layout = layout_for(chosen, gallery->format, gallery->warnings);
    scene scene = {0};
    bool ok = lay_out_thumbnail(&layout, &picture->subject, &scene, error)
              && document_add(gallery, &scene, error);
    scene_release(&scene);
    return ok;
}
