/* The colors of an indexed picture, which are known before it is drawn: those of the fills, and for
 * each smooth shape some steps between its ink and its ground. */
#ifndef OUTPUT_RASTER_COLOR_TABLE_H
#define OUTPUT_RASTER_COLOR_TABLE_H

#include "base/numbering.h"
#include "output/raster/raster.h"

enum {
    MOST_INDEXED = 256
};

typedef struct color_table {
    pixel colors[MOST_INDEXED]; /* in a transparent scene, the first is the transparent one */
    int count;
    bool faithful; /* the eye cannot tell it from all the colors */
    numbering seen;
    ARRAY(uint8_t) indexes; /* of the pixels that were seen */
    uint8_t no_index;       /* stands in for them once memory has run out */
} color_table;

/* With `only_faithful`, a table that would not be so is left without colors. Release it either way.
 */
void color_table_of(const scene *scene, bool only_faithful, color_table *out);

uint8_t index_new_color(color_table *table, pixel color);

/* The index of the nearest color. */
static inline uint8_t color_index(color_table *table, pixel color)
{
    uint32_t number = number_of(&table->seen, color);
    return number < table->indexes.count ? table->indexes.items[number]
                                         : index_new_color(table, color);
}

/* Whether memory ran out at any time. */
static inline bool color_table_failed(const color_table *table)
{
    return table->seen.failed;
}

void color_table_release(color_table *table);

#endif
