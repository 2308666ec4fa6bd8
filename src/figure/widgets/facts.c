#include "figure/widgets/facts.h"

#include "facts/fields.h"
#include "figure/widgets/text.h"
#include "figure/words.h"

#include <string.h>

static const double ROW = 70;
static const double LEAST_GAP = 24;
static const size_t USUAL_FACTS = 4;

static bool has_only_squares(const mondrian_tiling *tiling)
{
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        const tile *each = &tiling->tiles.items[i];
        if (each->box.height != each->box.width || !tile_is_rectangle(each))
            return false;
    }
    return true;
}

static void say_usual_facts(facts_widget *facts, const subject *subject)
{
    const mondrian_tiling *tiling = subject->tiling;
    area_range areas = tiling_area_range(tiling);
    int64_t score = mondrian_tiling_score(tiling);
    bool varied = areas.largest != areas.smallest || subject->report->rules->scored;
    /* The readers of a squared square go by sides, and have no use for a score. */
    bool squared = tiling->tiles.count > 1 && has_only_squares(tiling);
    bool scored = subject->report->rules->scored && subject->report->valid && score >= 0;
    const struct {
        const char *name;
        int64_t value;
        bool telling;
    } numbers[] = {
        {"LARGEST SIDE", llround(sqrt((double)areas.largest)), varied && squared},
        {"SMALLEST SIDE", llround(sqrt((double)areas.smallest)), varied && squared},
        {"LARGEST", areas.largest, varied && !squared},
        {"SMALLEST", areas.smallest, varied && !squared},
        {is_proven_optimal(&subject->facts) ? "OPTIMAL SCORE" : "SCORE", score, scored && !squared},
        {"COVERAGE", tiling->coverage,
         tiling->coverage < size_area(tiling->size) && !lacks_corners(subject)},
        {"TILES", (int64_t)tiling->tiles.count, true},
        {"CELLS EACH", areas.largest, !varied},
        {"COLORS", subject->painting.color_count, subject->painting.minimal},
    };
    buffer_append_text(&facts->texts[0][0], "BOARD");
    say_size(tiling->size, &facts->texts[facts->count++][1]);
    for (size_t i = 0; i < COUNT_OF(numbers) && facts->count < USUAL_FACTS; i++) {
        if (!numbers[i].telling)
            continue;
        buffer_append_text(&facts->texts[facts->count][0], numbers[i].name);
        buffer_printf(&facts->texts[facts->count++][1], "%lld", (long long)numbers[i].value);
    }
}

static void say_part_of(const page *page, const subject *subject, const char *from, const char *to,
                        buffer *out)
{
    buffer pattern = {0};
    from += strspn(from, " ");
    while (to > from && (to[-1] == ' ' || to[-1] == ','))
        to--;
    buffer_append(&pattern, from, to > from ? (size_t)(to - from) : 0);
    say_pattern(page, subject, buffer_text(&pattern), out);
    scene_absorb(page->scene, &pattern);
}

/* A comma ends a value only where another NAME= follows, so a value may have commas. */
bool facts_init(facts_widget *facts, const page *page, const subject *subject,
                mondrian_error *error)
{
    const char *at = page->settings->facts;
    *facts = (facts_widget){.page = *page};
    facts->page.font_size = 0;
    if (!at)
        say_usual_facts(facts, subject);
    while (at && *at) {
        const char *equals = strchr(at, '=');
        if (!equals || facts->count == MOST_FACTS || strchr(at, '\n'))
            return fail_misuse(error,
                               "--facts takes up to %d facts on one line, such as "
                               "'Side={rows},Score={score}'",
                               MOST_FACTS);
        const char *end = equals + strcspn(equals, ",");
        while (*end && end[1 + strcspn(end + 1, ",=")] != '=')
            end += 1 + strcspn(end + 1, ",");
        say_part_of(page, subject, at, equals, &facts->texts[facts->count][0]);
        say_part_of(page, subject, equals + 1, end, &facts->texts[facts->count++][1]);
        at = end + (*end == ',');
    }
    return true;
}

static text_widget set_part(const facts_widget *facts, size_t index, bool value, double width)
{
    const page *page = &facts->page;
    return fit_text(page, ROLE_FACT, value ? page->text : page->muted,
                    buffer_text(&facts->texts[index][value]),
                    (text_style){(value ? 28 : 12.5) * facts->scale, WEIGHT_MEDIUM,
                                 value ? 0 : 0.06, width, .most_lines = 1});
}

static void place_facts(const widget *self, point corner)
{
    const facts_widget *facts = (const facts_widget *)self;
    double top = round(corner.y);
    scene_fill(
        facts->page.scene, ROLE_RULE, facts->page.text,
        (box){round(corner.x), top, round(self->size.width), fmax(1, round(2 * facts->scale))});
    for (size_t i = 0; i < facts->count; i++) {
        size_t row = i / facts->in_row;
        point at = {corner.x + (double)(i % facts->in_row) * facts->pitch,
                    top + (double)(row + 1) * ROW * facts->scale};
        text_widget name = set_part(facts, i, false, self->size.width);
        text_widget value = set_part(facts, i, true, self->size.width);
        place_on_baseline(&value, at);
        place_on_baseline(&name, (point){at.x, at.y - 35 * facts->scale});
    }
}

/* The columns are equally far apart, and only the last one may reach the end of the rule. */
static bool find_pitch(facts_widget *facts, double width)
{
    double least = 0;
    double columns = (double)facts->in_row;
    facts->pitch = width / (columns > 2 ? columns - 0.3 : 2);
    for (size_t i = 0; i < facts->count; i++) {
        double needed = fmax(set_part(facts, i, false, 0).widget.size.width,
                             set_part(facts, i, true, 0).widget.size.width);
        if ((i + 1) % facts->in_row == 0)
            facts->pitch = fmin(facts->pitch, (width - needed) / (columns - 1));
        else
            least = fmax(least, needed + LEAST_GAP * facts->scale);
    }
    return facts->pitch >= least;
}

void facts_set(facts_widget *facts, double scale, double width, size_t most)
{
    facts->scale = scale;
    size_t rows = (facts->count + most - 1) / most;
    for (; rows > 0; rows++) {
        facts->in_row = (facts->count + rows - 1) / rows;
        if (facts->in_row == 1 || find_pitch(facts, width))
            break;
    }
    rows = rows > 0 ? (facts->count + facts->in_row - 1) / facts->in_row : 0;
    facts->widget = (widget){{width, ROW * scale * (double)rows}, place_facts};
}

void facts_release(facts_widget *facts)
{
    for (size_t i = 0; i < 2 * facts->count; i++)
        scene_absorb(facts->page.scene, &facts->texts[i / 2][i % 2]);
}
