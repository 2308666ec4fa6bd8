/* A printing press as its ICC profile describes it: how much of each ink gives a color. */
#ifndef OUTPUT_PDF_PRESS_H
#define OUTPUT_PDF_PRESS_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/rgb.h"

/* Cyan, magenta, yellow and black, each from 0 to 255. */
typedef struct cmyk {
    uint8_t inks[4];
} cmyk;

typedef struct press press;

/* Fails for a file that is no CMYK profile of a press. */
press *press_open(const char *path, mondrian_error *error);
void press_free(press *press);

/* The profile's bytes, and its description. */
const buffer *press_profile(const press *press, const char **name);

/* These keep within the press's limit for all inks together. */
cmyk press_color(const press *press, rgb color);
cmyk press_rich_black(const press *press);

/* Whether solid black on top of a color keeps within that limit too. */
bool press_can_overprint(const press *press, rgb ground);

/* Black ink alone, as light as a gray. */
cmyk press_gray(const press *press, rgb color);

#endif
