/* The table of output formats. */
#ifndef API_FORMATS_H
#define API_FORMATS_H

#include "api/settings.h"
#include "output/draw.h"

/* A sheet on its way out. */
typedef struct sheet_job {
    const struct format *format;
    sheet sheet;
    const studio *studio;
    typesetter *setter;
    sink *out;
    bool hides_tiles;
} sheet_job;

typedef struct format {
    const char *name; /* also its extension */
    bool raster;
    bool carries_board;
    bool (*write)(const drawing_job *job, mondrian_error *error); /* NULL if only for sheets */
    bool (*write_sheet)(sheet_job *job, mondrian_error *error);
} format;

/* The format of that name, if the options can be met in it. Otherwise it fails. */
const format *usable_format(const char *name, const mondrian_options *options,
                            mondrian_error *error);

bool write_one_page(sheet_job *job, mondrian_error *error);
bool write_pdf_pages(sheet_job *job, mondrian_error *error);
bool write_gallery(sheet_job *job, mondrian_error *error);

#endif
