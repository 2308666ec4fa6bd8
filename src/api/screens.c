/* Showing a picture without a file: in a terminal, or on a caller's cairo context. */
#include "api/picture.h"
#include "figure/figure.h"
#include "output/output.h"
#include "output/painter.h"

bool mondrian_picture_preview(mondrian_picture *picture, int columns, mondrian_terminal terminal,
                              mondrian_write_fn write, void *closure, mondrian_error *error)
{
    int color_bits = terminal == MONDRIAN_TRUE_COLOR ? 24 : terminal == MONDRIAN_256_COLORS ? 8 : 0;
    scene scene = {0};
    bool ok = lay_out_preview(&picture->subject,
                              color_bits > 0 ? settings_of(picture->options)->figure.style : 0,
                              columns, &scene, error)
              && write_terminal(&scene, color_bits, &(sink){write, closure, false}, error);
    scene_release(&scene);
    return ok;
}

bool mondrian_picture_draw(mondrian_picture *picture, cairo_t *cr, double width, double height,
                           mondrian_error *error)
{
    if (!(width > 0 && height > 0) || isinf(width) || isinf(height))
        return fail_misuse(error, "a picture needs a width and a height above 0");
    scene scene = {0};
    bool ok = lay_out_picture(picture, usable_format("pdf", settings_of(picture->options), error),
                              &scene, error);
    if (ok) {
        extent sides = scene.extent;
        double scale = fmin(width / sides.width, height / sides.height);
        cairo_save(cr);
        cairo_new_path(cr);
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
        cairo_translate(cr, (width - sides.width * scale) / 2, (height - sides.height * scale) / 2);
        cairo_scale(cr, scale, scale);
        ok = paint_items(cr, &scene, 0, scene.items.count, NULL) || fail_memory(error);
        cairo_restore(cr);
    }
    scene_release(&scene);
    return ok && check_cairo(cairo_status(cr), error);
}
