/* What pictures, books and sheets share on the way from a figure to a document. */
#ifndef API_PAGES_H
#define API_PAGES_H

#include "api/picture.h"
#include "output/output.h"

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
