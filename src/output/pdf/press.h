/* A printing press as its ICC profile describes it: how much of each ink gives a color. */
#ifndef OUTPUT_PDF_PRESS_H
#define OUTPUT_PDF_PRESS_H

#include "scene/scene.h"

typedef enum printing {
    PRINT_KNOCKED_OUT,
    PRINT_OVER,
    PRINT_ON_EVERY_PLATE
} printing;

typedef struct cmyk {
    uint8_t inks[4]; /* each from 0 to 255 */
    printing how;
} cmyk;

typedef struct press {
    buffer profile;
    char name[200];
    int ink_limit; /* 255 for each 100% */
    struct converter *converter;
} press;

/* Fails for a file that is no CMYK profile of a press. */
press *press_open(const char *path, mondrian_error *error);
void press_free(press *press);

/* These keep within the press's limit for all inks together. */
cmyk press_color(const press *press, rgb color);
cmyk press_item(const press *press, const scene *scene, const scene_item *item);

#endif
