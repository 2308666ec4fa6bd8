/* A tiling on its way through the rules and the paint to a page. */
#ifndef API_PICTURE_H
#define API_PICTURE_H

#include "api/settings.h"
#include "figure/figure.h"

struct mondrian_picture {
    refcount refcount;
    mondrian_options *options;
    mondrian_report *report; /* holds the tiling */
    mondrian_coloring *explained;
    char *name;
    char *folder;
    bool failed; /* memory ran out as the name or the folder was set */
    bool has_own_colors;
    bool was_interrupted; /* so its options don't account for its colors */
    int fewest_colors;    /* if painting it has shown them, or else 0 */
    subject subject;
    diagnostics warnings;      /* of making it */
    diagnostics last_warnings; /* of drawing it */
};

/* mondrian_picture_of_report for facts that have a report, and perhaps their colors. The options
 * must not change any more. */
mondrian_picture *picture_of_facts(const mondrian_facts *facts, const int32_t *colors,
                                   const mondrian_options *options, mondrian_error *error);

static inline bool is_step_of_game(const mondrian_tiling *tiling)
{
    return tiling->origin.step.game != NULL;
}

/* Whether any of a picture's words may hold a field, such as "{colors". */
bool shows_field(const settings *chosen, const char *start);

/* Finds the fewest colors that a tiling needs. `warnings` may be NULL. */
bool count_colors(const settings *chosen, const mondrian_tiling *tiling, int *colors,
                  diagnostics *warnings, mondrian_error *error);

/* Says that a search for the fewest colors was cut short. */
void warn_unproven(diagnostics *warnings);

enum {
    UNPROVEN = -1
};

/* The value for the fact `colors`. */
int proven_color_count(const mondrian_coloring *coloring);

/* The format of that name, if the settings can be met in it. Otherwise it fails. */
const format *usable_format(const char *name, const settings *chosen, mondrian_error *error);

layout layout_for(const settings *chosen, const format *format, diagnostics *warnings);

/* Under "strict", fails if there is any warning. */
bool check_strict(const settings *chosen, const diagnostics *warnings, mondrian_error *error);

/* The last look at a scene: adds what there is to say of its font, and under "strict" fails if
 * there is any warning. */
bool check_scene(const settings *chosen, const scene *scene, diagnostics *warnings,
                 mondrian_error *error);

/* Lays out a picture's page for a format that its options are checked against, and renews its
 * warnings. Release the scene either way. */
bool lay_out_picture(mondrian_picture *picture, const format *format, scene *scene,
                     mondrian_error *error);

#endif
