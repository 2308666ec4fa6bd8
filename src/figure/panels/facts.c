#include "figure/panels/facts.h"

#include "figure/panels/text.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    FACTS = 4
};

static const double ROW = 70;

typedef struct fact {
    const char *name;
    char value[32];
} fact;

static bool has_only_squares(const mondrian_tiling *tiling)
{
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        const tile *each = &tiling->tiles.items[i];
        if (each->box.height != each->box.width || !tile_is_rectangle(each))
            return false;
    }
    return true;
}

static void gather_facts(const subject *subject, fact facts[FACTS])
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
        {"SCORE", score, scored && !squared},
        {"COVERAGE", tiling->coverage, !subject->report->complete},
        {"TILES", (int64_t)tiling->tiles.count, true},
        {"CELLS EACH", areas.largest, true},
        {"COLORS", subject->painting.color_count, subject->painting.minimal && !subject->finished},
    };
    facts[0].name = "BOARD";
    snprintf(facts[0].value, sizeof facts[0].value, "%d × %d", tiling->size.height,
             tiling->size.width);
    for (size_t i = 0, next = 1; i < COUNT_OF(numbers) && next < FACTS; i++) {
        if (!numbers[i].telling)
            continue;
        facts[next].name = numbers[i].name;
        snprintf(facts[next++].value, sizeof facts->value, "%" PRId64, numbers[i].value);
    }
}

static void place_facts(const panel *self, point corner)
{
    const facts_panel *table = (const facts_panel *)self;
    page page = *table->page;
    page.font_size = 0;
    double scale = table->scale;
    double top = round(corner.y);
    fact facts[FACTS] = {{0}};
    gather_facts(table->subject, facts);
    scene_fill(page.scene, ROLE_RULE, page.text,
               (box){round(corner.x), top, round(self->size.width), fmax(1, round(2 * scale))});
    double pitch = self->size.width / (table->in_row - (table->in_row == FACTS ? 0.3 : 0));
    for (int i = 0; i < FACTS && facts[i].name; i++) {
        int row = i / table->in_row;
        double x = i % table->in_row * pitch;
        double width = fmin(pitch - 12 * scale, self->size.width - x);
        text_panel name =
            fit_text(&page, ROLE_FACT, page.muted, facts[i].name,
                     (text_style){12.5 * scale, WEIGHT_MEDIUM, 0.06, width, .most_lines = 1});
        text_panel value =
            fit_text(&page, ROLE_FACT, page.text, facts[i].value,
                     (text_style){28 * scale, WEIGHT_MEDIUM, 0, width, .most_lines = 1});
        point at = {corner.x + x, top + (row + 1) * ROW * scale};
        place_on_baseline(&value, at);
        place_on_baseline(&name, (point){at.x, at.y - 35 * scale});
    }
}

facts_panel facts_new(const page *page, const subject *subject, double scale, double width,
                      bool narrow)
{
    return (facts_panel){{{width, ROW * scale * (narrow ? 2 : 1)}, place_facts},
                         page,
                         subject,
                         scale,
                         narrow ? FACTS / 2 : FACTS};
}
