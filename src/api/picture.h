/* A tiling on its way through the rules and the paint to a figure. */
#ifndef API_PICTURE_H
#define API_PICTURE_H

#include "api/settings.h"
#include "figure/subject.h"

struct mondrian_picture {
    holders holders;
    mondrian_options *options;
    mondrian_report *report; /* holds the tiling */
    mondrian_coloring *explained;
    char *name;
    char *folder;
    bool failed; /* memory ran out as the name or the folder was set */
    subject subject;
    diagnostics warnings;      /* of making it */
    diagnostics last_warnings; /* of drawing it */
};

#endif
