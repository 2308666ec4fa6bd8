#include "output/gallery.h"

#include <inttypes.h>

/* content-visibility lets the browser skip the pictures that are out of sight. */
static const char STYLE[] =
    "body{margin:0;background:var(--paper);color:var(--text);"
    "font:16px/1.4 Inter,system-ui,sans-serif}\n"
    "header{position:sticky;top:0;z-index:1;display:flex;flex-wrap:wrap;gap:8px 24px;"
    "align-items:baseline;padding:24px 40px 16px;background:var(--paper)}\n"
    "h1{margin:0;font-size:32px;letter-spacing:-.01em;overflow-wrap:anywhere}\n"
    "header p{margin:0 auto 0 0;opacity:.66}\n"
    "button{font:inherit;color:inherit;background:none;border:2px solid;padding:4px 14px;"
    "margin-left:4px;cursor:pointer}\n"
    "button[aria-pressed=true]{color:var(--paper);background:var(--text);border-color:var(--text)}"
    "\n"
    "main{display:grid;gap:32px 40px;padding:16px 40px 40px;"
    "grid-template-columns:var(--columns,repeat(auto-fill,minmax(200px,1fr)))}\n"
    "figure{margin:0;min-width:0;content-visibility:auto;contain-intrinsic-size:auto 290px}\n"
    "svg{display:block;width:100%;height:auto;shape-rendering:crispEdges}\n"
    "svg use,svg [style*=stroke-width],svg [stroke-width]{shape-rendering:auto}\n"
    "figcaption{margin-top:10px;overflow-wrap:anywhere}\n"
    "figcaption b{display:block;font-weight:500}\n"
    "figcaption span{font-size:14px;opacity:.66}\n"
    "@media print{nav{display:none}header{position:static}figure{break-inside:avoid}}\n";

static const char SCRIPT[] =
    "const main = document.querySelector('main');\n"
    "const buttons = [...document.querySelectorAll('button')];\n"
    "function sortBy(key) {\n"
    "  if (!buttons.some(button => button.value === key)) return;\n"
    "  const figures = [...main.children].sort((a, b) =>\n"
    "    a.dataset[key] - b.dataset[key] || a.dataset.position - b.dataset.position);\n"
    "  for (const figure of figures) main.append(figure);\n"
    "  for (const button of buttons) button.setAttribute('aria-pressed', button.value === key);\n"
    "}\n"
    "for (const button of buttons)\n"
    "  button.onclick = () => { sortBy(button.value); location.hash = button.value; };\n"
    "sortBy(location.hash.slice(1));\n";

static void append_buttons(const gallery *gallery, buffer *out)
{
    static const char *const orders[][2] = {
        {"position", "Input"}, {"score", "Score"}, {"size", "Size"}};
    buffer_append_text(out, "<nav>Sort by ");
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        buffer_printf(out, "<button value=\"%s\" aria-pressed=\"%s\">%s</button>", orders[i][0],
                      strcmp(orders[i][0], gallery->order) == 0 ? "true" : "false", orders[i][1]);
    buffer_append_text(out, "</nav>");
}

bool gallery_begin(const gallery *gallery, sink *out, mondrian_error *error)
{
    buffer html = {0};
    buffer_append_text(&html,
                       "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width\">\n<title>");
    append_escaped(&html, gallery->title);
    buffer_printf(&html, "</title>\n<style>\n:root{--paper:#%06" PRIx32 ";--text:#%06" PRIx32,
                  gallery->paper, gallery->text);
    if (gallery->columns > 0)
        buffer_printf(&html, ";--columns:repeat(%d,1fr)", gallery->columns);
    buffer_printf(&html, "}\n%s</style>\n</head>\n<body>\n<header><h1>", STYLE);
    append_escaped(&html, gallery->title);
    buffer_printf(&html, "</h1><p>%zu %s</p>", gallery->count,
                  gallery->count == 1 ? "board" : "boards");
    append_buttons(gallery, &html);
    buffer_append_text(&html, "</header>\n<main>\n");
    bool ok = sink_deliver(out, &html, error);
    buffer_release(&html);
    return ok;
}

bool gallery_add(const gallery_entry *entry, const drawing_job *picture, mondrian_error *error)
{
    buffer html = {0};
    buffer_printf(&html,
                  "<figure data-position=\"%zu\" data-score=\"%" PRIu64 "\" data-size=\"%" PRIu64
                  "\">\n",
                  entry->position, entry->score, entry->size);
    bool ok = append_svg_element(picture, entry->position, &html, error);
    buffer_append_text(&html, "<figcaption><b>");
    append_escaped(&html, entry->heading);
    buffer_append_text(&html, "</b><span>");
    append_escaped(&html, entry->detail);
    buffer_append_text(&html, "</span></figcaption></figure>\n");
    ok = ok && sink_deliver(picture->out, &html, error);
    buffer_release(&html);
    return ok;
}

bool gallery_end(sink *out, mondrian_error *error)
{
    sink_write_text(out, "</main>\n<script>\n");
    sink_write_text(out, SCRIPT);
    sink_write_text(out, "</script>\n</body>\n</html>\n");
    return sink_check(out, error);
}
