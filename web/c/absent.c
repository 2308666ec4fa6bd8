/* What the library's tables name, but the page does not offer. */
#include "output/output.h"
#include "output/pdf/press.h"

const output pdf_output, gif_output, gallery_output;

press *press_open(const char *path, mondrian_error *error)
{
    (void)fail_misuse(error, "the page cannot read the profile %.200s", path);
    return NULL;
}

void press_free(press *press)
{
    (void)press;
}
