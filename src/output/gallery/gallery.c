/* A web page of boards that needs no other file. It is written as the cards come. */
#include "output/gallery/packs.h"
#include "output/output.h"

enum {
    ART_BYTES = 64 << 10, /* larger packs deflate no better, and a card waits for its whole pack */
    FACTS_BYTES = 1 << 20,
    PLAIN_CARDS = 1000,
    PLAIN_BYTES = 2 << 20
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

/* The cards that are yet to be written. */
typedef struct gallery {
    pack facts;
    pack art;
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
    const gallery_look *look = encoder->card->look;
    buffer html = {0};
    buffer_append_text(&html,
                       "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"generator\" content=\"mondrian\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<link rel=\"icon\" href=\"data:,\">\n<title>");
    append_escaped(&html, look->title);
    buffer_printf(&html, "</title>\n<style>\n%s</style>\n</head>\n<body>\n%s<script>\n", STYLE,
                  BODY);
    for (size_t i = 0; i < COUNT_OF(SCRIPTS); i++)
        buffer_printf(&html, "%s\n", SCRIPTS[i]);
    buffer_append_text(&html, "const gallery = new Gallery(");
    append_look(&html, look);
    buffer_append_text(&html, ");\n</script>\n");
    return deliver(encoder, &html, error);
}

/* The first packs stay plain: inflating takes a browser's next turn, and the page would be blank
 * until then. Facts never come before their art. */
static void append_packs(const encoder *encoder, bool last, buffer *html)
{
    gallery *gallery = encoder->state;
    bool first = gallery->art.count == encoder->pages;
    buffer_printf(html, "<script>gallery.add(%zu,", gallery->art.count);
    pack_flush(&gallery->art, !first, html);
    if (first || last || gallery->facts.json.length >= FACTS_BYTES) {
        buffer_append_text(html, ",");
        pack_flush(&gallery->facts, !first, html);
    }
    buffer_append_text(html, ")</script>\n");
}

static bool add_page(encoder *encoder, const scene *scene, mondrian_error *error)
{
    gallery *gallery = encoder->state;
    const output_settings as_text = {.svg_text = true, .no_embed = encoder->settings.no_embed};
    buffer svg = {0};
    if (scene->items.count > 0
        && !write_svg(scene, &as_text, &(sink){buffer_write, &svg, false}, NULL)) {
        buffer_release(&svg);
        return fail_memory(error);
    }
    buffer html = {0};
    bool plain = gallery->art.count == encoder->pages && encoder->pages < PLAIN_CARDS;
    if (gallery->art.json.length >= (plain ? PLAIN_BYTES : ART_BYTES))
        append_packs(encoder, false, &html);
    pack_facts(&gallery->facts, encoder->card);
    pack_art(&gallery->art, encoder->card, svg.data);
    buffer_release(&svg);
    html.failed |= gallery->facts.json.failed || gallery->art.json.failed;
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
    buffer_release(&gallery->facts.json);
    buffer_release(&gallery->art.json);
}

const output gallery_output = {sizeof(gallery), begin, add_page, end, release};
