/* A board laid out as a scene, for the tests of figures and back ends. They link the API stage. */
#ifndef SUPPORT_SCENES_H
#define SUPPORT_SCENES_H

#include "api/picture.h"
#include "support/boards.h"
#include "support/testing.h"

static const char WORKED_EXAMPLE[] = "CCCEEEEEEE\nCCCBBBBBBB\nCCCBBBBBBB\nCCCBBBBBBB\nAAGGGGGFFF\n"
                                     "AAGGGGGFFF\nAAGGGGGFFF\nAAGGGGGFFF\nAAGGGGGFFF\nDDDDDDDDDD\n";

typedef struct staged {
    mondrian_tiling *tiling;
    mondrian_options *options;
    mondrian_picture *picture;
    scene scene;
} staged;

/* Options are written as "grid;size=300", under the rules `any`. */
static inline mondrian_options *options_of(const char *settings)
{
    mondrian_options *options = mondrian_options_new();
    assert_true(mondrian_options_set(options, "rules", "any", NULL));
    char *copy = strdup(settings);
    char *rest = NULL;
    for (char *name = strtok_r(copy, ";", &rest); name; name = strtok_r(NULL, ";", &rest)) {
        char *equals = strchr(name, '=');
        if (equals)
            *equals = '\0';
        assert_true(mondrian_options_set(options, name, equals ? equals + 1 : NULL, NULL));
    }
    free(copy);
    return options;
}

static inline staged stage(const char *grid, const char *settings, const char *format)
{
    staged made = {.tiling = tiling_of(grid), .options = options_of(settings)};
    mondrian_error error;
    made.picture = mondrian_picture_new(made.tiling, made.options, &error);
    if (!made.picture
        || !lay_out_picture(made.picture, usable_format(format, settings_of(made.options), &error),
                            &made.scene, &error))
        fail_msg("%s: %s", settings, error.message);
    return made;
}

static inline void unstage(staged *made)
{
    scene_release(&made->scene);
    mondrian_picture_free(made->picture);
    mondrian_options_free(made->options);
    mondrian_tiling_free(made->tiling);
}

#endif
