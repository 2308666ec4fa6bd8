#include "figure/words.h"

#include "base/ascii.h"
#include "facts/fields.h"
#include "tiling/letters.h"

#include <inttypes.h>

static const size_t LISTED_FAULTS = 4;

const char *say(const page *page, const char *format, ...)
{
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return scene_keep_text(page->scene, &text);
}

const char *say_pattern(const page *page, const subject *subject, const char *pattern)
{
    mondrian_facts facts = subject->facts;
    facts.page = page->number;
    buffer text = {0};
    const char *unknown = pattern ? expand_text(pattern, &facts, &text) : NULL;
    if (unknown) {
        buffer fields = {0};
        list_fact_fields(&facts, false, &fields);
        warn_once(page->warnings, "unknown-field",
                  "%.*s} is no field, and is shown as it is; there are %s",
                  min_int((int)strcspn(unknown, "}"), 40), unknown, buffer_text(&fields));
        scene_absorb(page->scene, &fields);
    }
    return scene_keep_text(page->scene, &text);
}

const char *say_size(const page *page, size sides)
{
    return say(page, "%d × %d", sides.height, sides.width);
}

const char *say_count(const page *page, size_t count, const char *noun)
{
    return say(page, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}

const char *say_summary(const page *page, const subject *subject)
{
    const mondrian_report *report = subject->report;
    size_t count = subject->tiling->tiles.count;
    if (count == 0)
        return "No tiles";
    const char *tiles = say_count(page, count, report->valid ? report->rules->noun : "tile");
    bool distinct = report->valid && report->rules->scored && count > 1;
    if (!subject->painting.minimal)
        return distinct ? say(page, "%s, no two alike", tiles) : tiles;
    return say(page, "%s%s in %s", tiles, distinct ? ", no two alike," : "",
               say_count(page, (size_t)subject->painting.color_count, "color"));
}

const char *without_unproven(const page *page, const char *title)
{
    const char *remark = strstr(title, ", unproven");
    bool ends = remark && strcmp(remark, ", unproven") == 0;
    return ends ? say(page, "%.*s", (int)(remark - title), title) : title;
}

static const char *say_result(const page *page, const subject *subject, bool brief)
{
    const mondrian_tiling *tiling = subject->tiling;
    int64_t score = mondrian_tiling_score(tiling);
    area_range areas = tiling_area_range(tiling);
    if (!subject->report->valid)
        return "Refused";
    if (!subject->report->rules->scored)
        return say_count(page, tiling->tiles.count, subject->report->rules->noun);
    if (score < 0)
        return say(page, "Coverage %" PRId64, tiling->coverage);
    if (subject->is_step)
        return say(page, "Coverage %" PRId64 ", score %" PRId64, tiling->coverage, score);
    return say(page, "%s%" PRId64 " − %" PRId64 " = %" PRId64, brief ? "" : "Score ", areas.largest,
               areas.smallest, score);
}

static const char *say_name(const page *page, const subject *subject)
{
    return subject->tiling->title ? subject->tiling->title : say_size(page, subject->tiling->size);
}

caption say_caption(const page *page, const subject *subject, bool brief)
{
    const char *pattern = page->settings->caption;
    const char *heading = pattern ? say_pattern(page, subject, pattern) : say_name(page, subject);
    const char *rest = strchr(heading, '\n');
    if (rest) {
        buffer detail = {0};
        for (const char *at = rest + 1; *at; at++)
            buffer_append(&detail, *at == '\n' ? " " : at, 1);
        return (caption){say(page, "%.*s", (int)(rest - heading), heading),
                         scene_keep_text(page->scene, &detail)};
    }
    if (pattern && pattern[0] == '\0')
        return (caption){"", ""};
    const char *sides = say_size(page, subject->tiling->size);
    const char *result = say_result(page, subject, brief);
    bool needs_size = !brief && !subject->is_step && !strstr(heading, sides);
    return (caption){heading, needs_size ? say(page, "%s  ·  %s", sides, result) : result};
}

caption say_panel(const page *page, const subject *subject, size_t index)
{
    letters name = letters_from_number((uint32_t)index);
    for (char *at = name.text; *at; at++)
        *at = to_lower(*at);
    const char *pattern = page->settings->caption;
    if (pattern)
        return (caption){say(page, "(%s)%s%s", name.text, pattern[0] ? "  " : "",
                             say_pattern(page, subject, pattern)),
                         ""};
    const char *result = say_result(page, subject, false);
    return (caption){say(page, "(%s)  %s,", name.text, say_name(page, subject)),
                     result[0] ? say(page, "%c%s", to_lower(result[0]), result + 1) : ""};
}

static const char *capitalized(const page *page, const char *text)
{
    return is_lower(text[0]) ? say(page, "%c%s", text[0] - 'a' + 'A', text + 1) : text;
}

/* A message may start with a label, whose case must stay; only words are capitalized. */
static const char *say_sentence(const page *page, const char *message)
{
    static const char *const words[] = {"the ", "this ", "invalid ", "row ", "no "};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strncmp(message, words[i], strlen(words[i])) == 0)
            return capitalized(page, message);
    return message;
}

static caption say_faults(const page *page, const diagnostics *all)
{
    const char *others = "";
    size_t said = 1;
    for (; said < all->listed.count && said < LISTED_FAULTS; said++)
        others = say(page, "%s%s%s", others, said > 1 ? "\n" : "",
                     say_sentence(page, all->listed.items[said].shown.message));
    size_t more = all->listed.count + all->omitted - said;
    if (more > 0)
        others = say(page, "%s\nand %s", others, say_count(page, more, "more fault"));
    return (caption){say_sentence(page, all->listed.items[0].shown.message), others};
}

static const char *say_number(const page *page, size_t number)
{
    static const char *const words[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    return number < COUNT_OF(words) ? words[number] : say(page, "%zu", number);
}

static const char *say_witness(const page *page, const subject *subject, const char *too_few)
{
    const coloring *colors = subject->explained;
    size_t count = colors->witness.count;
    if (colors->witness_kind == WITNESS_SEARCH)
        return say(page, "Every way to color these %s tiles with %s colors fails.",
                   say_number(page, count), too_few);
    const char *names = tile_label(subject->tiling, colors->witness.items[0]);
    if (colors->witness_kind == WITNESS_ODD_WHEEL)
        return say(page, "The %s tiles round %s need three, and %s touches them all.",
                   say_number(page, count - 1), names, names);
    for (size_t i = 1; i < count; i++)
        names = say(page, "%s%s%s", names, i + 1 < count ? ", " : " and ",
                    tile_label(subject->tiling, colors->witness.items[i]));
    return say(page, "%s %s.", names, count > 2 ? "all touch each other" : "touch");
}

/* A step's title has said that its move is refused. */
static const char *cause_of(const diagnostics *refusal)
{
    const char *message = refusal->listed.items[0].shown.message;
    return starts_in_any_case(message, "invalid rectangle: ") ? strchr(message, ':') + 2 : message;
}

caption say_explanation(const page *page, const subject *subject)
{
    const coloring *colors = subject->explained;
    const diagnostics *faults = &subject->report->diagnostics;
    if (subject->is_step && subject->report->valid)
        return (caption){subject->tiling->title, subject->has_faults
                                                     ? say_sentence(page, cause_of(faults))
                                                     : say_result(page, subject, false)};
    if (subject->has_faults)
        return say_faults(page, faults);
    if (colors->lower_bound < 2)
        return (caption){colors->color_count == 0 ? "The board is empty" : "One color is enough",
                         "No two tiles touch."};
    const char *too_few = say_number(page, (size_t)colors->lower_bound - 1);
    const char *why = say_witness(page, subject, too_few);
    if (colors->lower_bound < colors->color_count)
        why = say(page, "%s Whether %d are needed is not proven.", why, colors->color_count);
    return (caption){say(page, "%s %s not enough", capitalized(page, too_few),
                         colors->lower_bound == 2 ? "color is" : "colors are"),
                     why};
}

void describe_scene(const page *page, const subject *subject)
{
    buffer *out = &page->scene->description;
    buffer_printf(out, "A board of %s cells. %s.", say_size(page, subject->tiling->size),
                  say_summary(page, subject));
    if (subject->report->rules->scored)
        buffer_printf(out, " %s.", say_result(page, subject, false));
}
