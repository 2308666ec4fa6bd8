/* SVG files. cairo draws the body. The root element is replaced by one with real units, a title and
 * a description, and the ids, which cairo counts up through the whole process, by stable ones. */
#include "base/decimal.h"
#include "base/random.h"
#include "output/draw.h"
#include "output/painter.h"

#include <cairo-svg.h>
#include <inttypes.h>

void append_escaped(buffer *out, const char *text)
{
    while (*text) {
        size_t plain = strcspn(text, "<>&\"");
        buffer_append(out, text, plain);
        text += plain;
        if (*text)
            buffer_append_text(out, *text == '<'   ? "&lt;"
                                    : *text == '>' ? "&gt;"
                                    : *text == '&' ? "&amp;"
                                                   : "&quot;");
        text += *text != '\0';
    }
}

static cairo_status_t collect(void *closure, const unsigned char *data, unsigned length)
{
    return buffer_write(closure, data, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_NO_MEMORY;
}

static bool draw_with_cairo(const drawing_job *job, buffer *raw, mondrian_error *error)
{
    extent sides = job->scene->extent;
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(collect, raw, sides.width, sides.height);
    cairo_t *cr = cairo_create(surface);
    paint_scene(cr, job->scene, job->setter, NULL);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = raw->failed ? CAIRO_STATUS_NO_MEMORY : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return check_drawing(status, job->setter, error);
}

static void append_side(buffer *out, const char *name, const scene *scene, double pixels)
{
    buffer_printf(out, " %s=\"", name);
    append_decimal(out, scene->dpi > 0 ? pixels * scene->points_per_pixel * 25.4 / 72 : pixels);
    buffer_append_text(out, scene->dpi > 0 ? "mm\"" : "\"");
}

static void append_root(const drawing_job *job, buffer *out)
{
    const scene *scene = job->scene;
    buffer_append_text(out, "<svg xmlns=\"http://www.w3.org/2000/svg\""
                            " xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\"");
    append_side(out, "width", scene, scene->extent.width);
    append_side(out, "height", scene, scene->extent.height);
    buffer_append_text(out, " viewBox=\"0 0 ");
    append_decimal(out, scene->extent.width);
    buffer_append_text(out, " ");
    append_decimal(out, scene->extent.height);
    buffer_append_text(out, "\">\n<title>");
    append_escaped(out, buffer_text(&scene->title));
    buffer_append_text(out, "</title>\n<desc>");
    append_escaped(out, buffer_text(&scene->description));
    buffer_append_text(out, "</desc>\n");
    if (job->payload)
        buffer_printf(out, "<metadata><board xmlns=\"urn:mondrian:board\">%s</board></metadata>\n",
                      job->payload);
}

/* Where the next id starts, in a definition or a reference; NULL if there is none. */
static const char *find_id(const char *at)
{
    for (; (at = strpbrk(at, "#\"")); at++)
        if (*at == '#' || (at[-1] == '=' && strncmp(at - 4, " id", 3) == 0))
            return at + 1;
    return NULL;
}

/* Copies the body. Each id becomes `prefix` and its number in the order of first mention. */
static void append_renamed(const char *body, const char *prefix, buffer *out)
{
    ARRAY(uint64_t) known = {0};
    for (const char *id; (id = find_id(body)); body = id + strcspn(id, "\")")) {
        uint64_t name = hash_bytes(0, id, strcspn(id, "\")"));
        size_t number = 0;
        while (number < known.count && known.items[number] != name)
            number++;
        out->failed |= number == known.count && !ARRAY_PUSH(&known, name);
        buffer_append(out, body, (size_t)(id - body));
        buffer_printf(out, "%s%zu", prefix, number);
    }
    buffer_append_text(out, body);
    free(known.items);
}

/* Nothing refers to the group that holds the page, so plain art needs no id at all. */
static void drop_page_id(char *body)
{
    char *group = strstr(body, "</defs>");
    group = strstr(group ? group : body, "<g id=\"surface");
    if (group) {
        char *end = group + strcspn(group, ">");
        memmove(group + strlen("<g"), end, strlen(end) + 1);
    }
}

/* The prefix is a hash of the picture, so different pictures can stand in one page. */
static void append_body(char *body, uint64_t salt, buffer *out)
{
    drop_page_id(body);
    if (!strstr(body, " id=\"")) {
        buffer_append_text(out, body);
        return;
    }
    size_t start = out->length;
    append_renamed(body, "", out);
    buffer prefix = {0};
    buffer_printf(&prefix, "m%010" PRIx64 "-", hash_bytes(salt, out->data, out->length) >> 24);
    buffer_truncate(out, start);
    append_renamed(body, buffer_text(&prefix), out);
    out->failed |= prefix.failed;
    buffer_release(&prefix);
}

bool append_svg_element(const drawing_job *job, uint64_t salt, buffer *out, mondrian_error *error)
{
    buffer raw = {0};
    buffer element = {0};
    bool ok = draw_with_cairo(job, &raw, error);
    char *root = ok && raw.data ? strstr(raw.data, "<svg") : NULL;
    char *body = root ? strchr(root, '\n') : NULL;
    if (body) {
        append_root(job, &element);
        append_body(body + 1, salt, &element);
        buffer_append(out, element.data, element.length);
    }
    ok = ok && ((body && !element.failed && !out->failed) || fail_memory(error));
    buffer_release(&raw);
    buffer_release(&element);
    return ok;
}

bool write_svg(const drawing_job *job, mondrian_error *error)
{
    buffer document = {0};
    bool ok =
        append_svg_element(job, 0, &document, error) && sink_deliver(job->out, &document, error);
    buffer_release(&document);
    return ok;
}
