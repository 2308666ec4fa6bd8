#include "output/pdf/page_entries.h"

#include "base/decimal.h"

#include <string.h>

#define BEFORE_GROUP " 0 R\n"
#define GROUP                                                                                      \
    "   /Group <<\n      /Type /Group\n      /S /Transparency\n      /I true\n"                    \
    "      /CS /DeviceRGB\n   >>\n  "
#define AFTER_GROUP " /Resources "

enum {
    MOST_UNITS = 14400,
    ROOM = sizeof GROUP - 1
};

int page_unit(const scene *scene)
{
    double longest = fmax(scene->extent.width, scene->extent.height) * scene->points_per_pixel;
    return (int)fmax(1, ceil(longest / MOST_UNITS));
}

/* With six digits to a number, two boxes and a unit fit the room. They are rounded inward, so that
 * no box passes the MediaBox. */
static void append_box(buffer *out, const char *name, const scene *scene, double inset)
{
    const double corners[] = {inset, inset, scene->extent.width - inset,
                              scene->extent.height - inset};
    buffer_append_text(out, name);
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        double units = corners[i] * scene->points_per_pixel / page_unit(scene);
        double steps = pow(10, 5 - floor(log10(fmax(1, units))));
        buffer_append_text(out, i == 0 ? "[" : " ");
        append_decimal(out, (i < 2 ? ceil(units * steps) : floor(units * steps)) / steps);
    }
    buffer_append_text(out, "]");
}

void entries_add_page(page_entries *entries, const scene *scene)
{
    buffer *out = &entries->waiting;
    size_t end = out->length + ROOM;
    if (page_unit(scene) > 1)
        buffer_printf(out, "/UserUnit %d", page_unit(scene));
    if (scene->trim_inset > 0 || entries->for_press) {
        append_box(out, "/TrimBox", scene, scene->trim_inset);
        append_box(out, "/BleedBox", scene, scene->trim_inset - scene->bleed);
    }
    out->failed |= out->length > end;
    if (!out->failed)
        buffer_repeat(out, ' ', end - out->length);
}

void entries_pass(page_entries *entries, const unsigned char *data, size_t length, buffer *out)
{
    /* cairo hands over in one piece a number and all that stands before the next. */
    static const char piece[] = BEFORE_GROUP GROUP AFTER_GROUP;
    if (entries->sent + ROOM <= entries->waiting.length && length > strlen(piece)
        && memcmp(data + length - strlen(piece), piece, strlen(piece)) == 0) {
        buffer_append(out, data, length - strlen(GROUP AFTER_GROUP));
        buffer_append(out, entries->waiting.data + entries->sent, ROOM);
        buffer_append_text(out, AFTER_GROUP);
        entries->sent += ROOM;
    } else {
        buffer_append(out, data, length);
    }
}

bool entries_check_sent(const page_entries *entries, mondrian_error *error)
{
    return !strchr(buffer_text(&entries->waiting) + entries->sent, '/')
           || fail_as(error, MONDRIAN_IO_ERROR, "io",
                      "this version of cairo leaves no room for a page's bleed or unit");
}
