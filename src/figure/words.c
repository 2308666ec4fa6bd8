#include "figure/words.h"

#include "base/ascii.h"
#include "base/diagnostics.h"
#include "facts/fields.h"
#include "tiling/letters.h"

#include <inttypes.h>
#include <string.h>

enum {
    LISTED_FAULTS = 4
};

void say_pattern(const page *page, const subject *subject, const char *pattern, buffer *out)
{
    mondrian_facts facts = subject->facts;
    facts.page = page->number;
    const char *unknown = pattern ? expand_text(pattern, &facts, out) : NULL;
    if (!unknown)
        return;
    buffer fields = {0};
    list_fact_fields(&facts, false, &fields);
    warn_once(page->layout->warnings, "unknown-field",
              "%.*s} is no field, and is shown as it is; there are %s",
              min_int((int)strcspn(unknown, "}"), 40), unknown, buffer_text(&fields));
    scene_absorb(page->scene, &fields);
}

void say_size(size sides, buffer *out)
{
    buffer_printf(out, "%d × %d", sides.height, sides.width);
}

void say_count(size_t count, const char *noun, buffer *out)
{
    buffer_printf(out, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

void say_summary(const subject *subject, buffer *out)
{
    const mondrian_report *report = subject->report;
    size_t tiles = subject->tiling->tiles.count;
    if (tiles == 0) {
        buffer_append_text(out, "No tiles");
        return;
    }
    say_count(tiles, report->valid ? report->rules->noun : "tile", out);
    bool distinct = report->valid && report->rules->scored && tiles > 1;
    buffer_append_text(out, distinct ? ", no two alike" : "");
    if (!subject->painting.minimal)
        return;
    buffer_append_text(out, distinct ? ", in " : " in ");
    say_count((size_t)subject->painting.color_count, "color", out);
}

static void say_result(const subject *subject, buffer *out)
{
    const mondrian_tiling *tiling = subject->tiling;
    int64_t score = mondrian_tiling_score(tiling);
    area_range areas = tiling_area_range(tiling);
    if (!subject->report->valid) {
        buffer_append_text(out, "Refused");
    } else if (!subject->report->rules->scored) {
        say_count(tiling->tiles.count, subject->report->rules->noun, out);
    } else if (score >= 0 && !subject->is_step) {
        buffer_printf(out, "Score %" PRId64 " − %" PRId64 " = %" PRId64, areas.largest,
                      areas.smallest, score);
    } else {
        buffer_printf(out, "Coverage %" PRId64, tiling->coverage);
        if (score >= 0)
            buffer_printf(out, ", score %" PRId64, score);
    }
}

/* Returns whether the facts are still to be told. */
static bool say_heading(const page *page, const subject *subject, buffer *heading, buffer *detail)
{
    const char *pattern = page->settings->caption;
    if (pattern)
        say_pattern(page, subject, pattern, heading);
    else if (subject->tiling->title)
        buffer_append_text(heading, subject->tiling->title);
    else
        say_size(subject->tiling->size, heading);
    const char *second = strchr(buffer_text(heading), '\n');
    if (!second)
        return !pattern || pattern[0] != '\0';
    size_t first_length = (size_t)(second - heading->data);
    for (const char *at = second + 1; *at; at++)
        buffer_append(detail, *at == '\n' ? " " : at, 1);
    buffer_truncate(heading, first_length);
    return false;
}

void say_caption(const page *page, const subject *subject, buffer *heading, buffer *detail)
{
    if (!say_heading(page, subject, heading, detail))
        return;
    buffer sides = {0};
    say_size(subject->tiling->size, &sides);
    if (!subject->is_step && !strstr(buffer_text(heading), buffer_text(&sides)))
        buffer_printf(detail, "%s  ·  ", buffer_text(&sides));
    scene_absorb(page->scene, &sides);
    say_result(subject, detail);
}

void say_short_caption(const page *page, const subject *subject, buffer *heading, buffer *detail)
{
    if (!say_heading(page, subject, heading, detail))
        return;
    buffer result = {0};
    say_result(subject, &result);
    const char *words = buffer_text(&result);
    buffer_append_text(detail,
                       words + (starts_in_any_case(words, "Score ") ? strlen("Score ") : 0));
    scene_absorb(page->scene, &result);
}

void say_part(const page *page, const subject *subject, size_t index, double width, buffer *out)
{
    letters name = letters_from_number((uint32_t)index);
    for (char *at = name.text; *at; at++)
        *at = to_lower(*at);
    const char *pattern = page->settings->caption;
    buffer_printf(out, pattern && pattern[0] == '\0' ? "(%s)" : "(%s)  ", name.text);
    if (pattern) {
        say_pattern(page, subject, pattern, out);
        return;
    }
    say_heading(page, subject, out, out);
    buffer_append_text(out, ", ");
    size_t result = out->length;
    say_result(subject, out);
    if (out->failed)
        return;
    out->data[result] = to_lower(out->data[result]);
    text_style unbroken = {page->font_size, WEIGHT_MEDIUM, .wrap_width = 0};
    if (page_measure(page, out->data, &unbroken).extent.width > width)
        out->data[result - 1] = '\n';
}

/* A message may start with a label, whose case must stay; only words are capitalized. */
static void say_sentence(const char *message, buffer *out)
{
    size_t start = out->length;
    buffer_append_text(out, message);
    bool word = strncmp(message, "the ", 4) == 0 || strncmp(message, "this ", 5) == 0
                || strncmp(message, "invalid ", 8) == 0 || strncmp(message, "row ", 4) == 0
                || strncmp(message, "no ", 3) == 0;
    if (word && !out->failed)
        out->data[start] = (char)(message[0] - 'a' + 'A');
}

/* A step's title has said that its move is refused. */
static const char *cause_of(const mondrian_diagnostic *refusal)
{
    static const char verdict[] = "invalid rectangle: ";
    return refusal->message + (starts_in_any_case(refusal->message, verdict) ? strlen(verdict) : 0);
}

static void say_faults(const diagnostics *all, buffer *heading, buffer *detail)
{
    say_sentence(all->listed.items[0].shown.message, heading);
    size_t said = 1;
    for (; said < all->listed.count && said < LISTED_FAULTS; said++) {
        buffer_append_text(detail, said > 1 ? "\n" : "");
        say_sentence(all->listed.items[said].shown.message, detail);
    }
    size_t more = all->listed.count + all->omitted - said;
    if (more > 0) {
        buffer_append_text(detail, "\nand ");
        say_count(more, "more fault", detail);
    }
}

static void say_number(size_t number, bool capital, buffer *out)
{
    static const char *const words[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    if (number < COUNT_OF(words))
        buffer_printf(out, "%c%s", capital ? words[number][0] - 'a' + 'A' : words[number][0],
                      words[number] + 1);
    else
        buffer_printf(out, "%zu", number);
}

static void say_clique(const subject *subject, const vertex_list *tiles, buffer *out)
{
    for (size_t i = 0; i < tiles->count; i++) {
        const char *joint = i == 0 ? "" : i + 1 < tiles->count ? ", " : " and ";
        buffer_printf(out, "%s%s", joint, tile_label(subject->tiling, tiles->items[i]));
    }
    buffer_append_text(out, tiles->count > 2 ? " all touch each other." : " touch.");
}

static void say_witness(const subject *subject, buffer *out)
{
    const coloring *colors = subject->explained;
    const vertex_list *tiles = &colors->witness;
    if (colors->witness_kind == WITNESS_CLIQUE) {
        say_clique(subject, tiles, out);
    } else if (colors->witness_kind == WITNESS_ODD_WHEEL) {
        const char *hub = tile_label(subject->tiling, tiles->items[0]);
        buffer_append_text(out, "The ");
        say_number(tiles->count - 1, false, out);
        buffer_printf(out, " tiles round %s need three, and %s touches them all.", hub, hub);
    } else {
        buffer_append_text(out, "Every way to color these ");
        say_number(tiles->count, false, out);
        buffer_append_text(out, " tiles with ");
        say_number((size_t)colors->lower_bound - 1, false, out);
        buffer_append_text(out, " colors fails.");
    }
}

void say_explanation(const subject *subject, buffer *heading, buffer *detail)
{
    const coloring *colors = subject->explained;
    if (subject->is_step && subject->report->valid) {
        buffer_append_text(heading, subject->tiling->title);
        if (has_faults(subject))
            say_sentence(cause_of(&subject->report->diagnostics.listed.items[0].shown), detail);
        else
            say_result(subject, detail);
    } else if (has_faults(subject)) {
        say_faults(&subject->report->diagnostics, heading, detail);
    } else if (colors->lower_bound < 2) {
        buffer_append_text(heading,
                           colors->color_count == 0 ? "The board is empty" : "One color is enough");
        buffer_append_text(detail, "No two tiles touch.");
    } else {
        say_number((size_t)colors->lower_bound - 1, true, heading);
        buffer_append_text(heading, colors->lower_bound == 2 ? " color is not enough"
                                                             : " colors are not enough");
        say_witness(subject, detail);
        if (colors->lower_bound < colors->color_count)
            buffer_printf(detail, " Whether %d are needed is not proven.", colors->color_count);
    }
}

void describe_scene(const subject *subject, scene *scene)
{
    const mondrian_tiling *tiling = subject->tiling;
    buffer *out = &scene->description;
    buffer_printf(out, "A board of %d × %d cells. ", tiling->size.height, tiling->size.width);
    say_summary(subject, out);
    if (subject->report->rules->scored) {
        buffer_append_text(out, ". ");
        say_result(subject, out);
    }
    buffer_append_text(out, ".");
}

void describe_sheet(size_t boards, scene *scene)
{
    buffer_append_text(&scene->description, "A sheet of ");
    say_count(boards, "board", &scene->description);
    buffer_append_text(&scene->description, ".");
}
