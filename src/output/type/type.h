/* What later stages need of the font system. */
#ifndef OUTPUT_TYPE_TYPE_H
#define OUTPUT_TYPE_TYPE_H

#include "scene/text.h"

text_measurer measure_text;

/* Tells whether one of a list of families, such as "Futura,serif", is installed. False when memory
 * runs out. */
bool look_for_font(const char *font, bool *installed);

#endif
