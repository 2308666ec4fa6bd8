/* A web page of boards that needs no other file. It is written as the cards come. */
#include "base/json.h"
#include "output/gallery/card.h"
#include "output/output.h"

#include <glib.h>
#include <zlib.h>

enum {
    ART_BYTES = 64 << 10, /* larger packs deflate no better, and a card waits for its whole pack */
    FACTS_BYTES = 1 << 20,
    PLAIN_CARDS = 1000,
    PLAIN_BYTES = 2 << 20,
    DEFLATE_LEVEL = 5
};

/* clang-format off */
static const char STYLE[] = {
#include "page.css.inc"
};
static const char BODY[] = {
#include "page.html.inc"
};
static const char *const SCRIPTS[] = {(const char[]){
#include "packs.js.inc"
}, (const char[]){
#include "art.js.inc"
}, (const char[]){
#include "labels.js.inc"
}, (const char[]){
#include "files.js.inc"
}, (const char[]){
#include "search.js.inc"
}, (const char[]){
#include "cards.js.inc"
}, (const char[]){
#include "viewer.js.inc"
}, (const char[]){
#include "gallery.js.inc"
}};
/* clang-format on */

/* The cards that are yet to be written, as open arrays. A page keeps the facts of all, and unpacks
 * the art of those that it shows. */
typedef struct gallery {
    buffer facts;
    buffer art;
    size_t art_count;
} gallery;

static bool deliver(encoder *encoder, buffer *html, mondrian_error *error)
{
    bool ok = sink_deliver(&encoder->out, html, error);
    buffer_release(html);
    return ok;
}

static bool begin(encoder *encoder, const scene *first, mondrian_error *error)
{
    (void)first;
    buffer html = {0};
    buffer_append_text(&html,
                       "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"generator\" content=\"mondrian\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<link rel=\"icon\" href=\"data:,\">\n<title>");
    append_escaped(&html, buffer_text(&encoder->card->title));
    buffer_printf(&html, "</title>\n<style>\n%s</style>\n</head>\n<body>\n%s<script>\n", STYLE,
                  BODY);
    for (size_t i = 0; i < COUNT_OF(SCRIPTS); i++)
        buffer_printf(&html, "%s\n", SCRIPTS[i]);
    buffer_printf(&html, "const gallery = new Gallery(%s);\n</script>\n",
                  buffer_text(&encoder->card->settings));
    return deliver(encoder, &html, error);
}

static void append_deflated(buffer *out, const buffer *list)
{
    uLongf length = compressBound(list->length);
    Bytef *bytes = allocate(length, 1);
    char *digits = allocate(length / 3 + 3, 4);
    if (bytes && digits
        && compress2(bytes, &length, (const Bytef *)list->data, list->length, DEFLATE_LEVEL)
               == Z_OK) {
        int state = 0;
        int saved = 0;
        size_t count = g_base64_encode_step(bytes, length, false, digits, &state, &saved);
        digits[count + g_base64_encode_close(false, digits + count, &state, &saved)] = '\0';
        buffer_printf(out, "\"%s\"", digits);
    } else {
        out->failed = true;
    }
    free(bytes);
    free(digits);
}

static void flush_pack(buffer *pack, bool deflated, buffer *out)
{
    buffer_append_text(pack, "]");
    buffer_append_text(out, ",");
    out->failed |= pack->failed;
    if (deflated)
        append_deflated(out, pack);
    else
        buffer_append(out, pack->data, pack->length);
    buffer_truncate(pack, 0);
}

/* The first packs stay plain: inflating takes a browser's next turn, and the page would be blank
 * until then. Facts never come before their art. */
static void append_packs(const encoder *encoder, bool last, buffer *html)
{
    gallery *gallery = encoder->state;
    bool first = gallery->art_count == encoder->pages;
    buffer_printf(html, "<script>gallery.add(%zu", gallery->art_count);
    gallery->art_count = 0;
    flush_pack(&gallery->art, !first, html);
    if (first || last || gallery->facts.length >= FACTS_BYTES)
        flush_pack(&gallery->facts, !first, html);
    buffer_append_text(html, ")</script>\n");
}

static bool add_page(encoder *encoder, const scene *scene, mondrian_error *error)
{
    gallery *gallery = encoder->state;
    buffer svg = {0};
    struct encoder drawing = {
        .settings = {.svg_text = true, .no_embed = encoder->settings.no_embed},
        .out = {buffer_write, &svg, false},
        .warnings = encoder->warnings};
    buffer html = {.failed = scene->items.count > 0 && !svg_output.page(&drawing, scene, NULL)};
    bool plain = gallery->art_count == encoder->pages && encoder->pages < PLAIN_CARDS;
    if (gallery->art.length >= (plain ? PLAIN_BYTES : ART_BYTES))
        append_packs(encoder, false, &html);
    const card *card = encoder->card;
    emit(&gallery->facts, "%s%s", gallery->facts.length ? "," : "[", buffer_text(&card->facts));
    emit(&gallery->art, "%s%s", gallery->art.length ? "," : "[", buffer_text(&card->art));
    json_text(&gallery->art, NULL, buffer_text(&svg));
    buffer_append_text(&gallery->art, "]");
    gallery->art_count++;
    buffer_release(&svg);
    html.failed |= gallery->facts.failed || gallery->art.failed;
    return deliver(encoder, &html, error);
}

static bool end(encoder *encoder, mondrian_error *error)
{
    buffer html = {0};
    append_packs(encoder, true, &html);
    buffer_append_text(&html, "<script>gallery.finish()</script>\n</body>\n</html>\n");
    return deliver(encoder, &html, error);
}

static void release(void *state)
{
    gallery *gallery = state;
    buffer_release(&gallery->facts);
    buffer_release(&gallery->art);
}

const output gallery_output = {sizeof(gallery), begin, add_page, end, release};
