/* Adobe Swatch Exchange: a header, and blocks with a type and a length, all big-endian. A color's
 * block has its name in UTF-16, four letters for its model, and a float for each channel. */
#include "base/utf8.h"
#include "paint/palette_forms.h"

#include <math.h>
#include <string.h>

enum {
    HEADER_SIZE = 12,
    BLOCK_COUNT_AT = 8,
    BLOCK_HEADER_SIZE = 6,
    COLOR_BLOCK = 1
};

static uint32_t number_at(const char *bytes, size_t size)
{
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | (uint8_t)bytes[i];
    return number;
}

static rgb channel_at(const char *bytes)
{
    float share;
    memcpy(&share, &(uint32_t){number_at(bytes, sizeof share)}, sizeof share);
    return (rgb)lroundf(255 * fminf(fmaxf(share, 0), 1));
}

static bool fail_damaged(const char *name, mondrian_error *error)
{
    return fail_misuse(error, "%.200s is an Adobe swatch file, but cut off or damaged", name);
}

static bool read_swatch(const char *block, size_t size, const char *name, palette *out,
                        mondrian_error *error)
{
    size_t model_at = size < 2 ? size : 2 + 2 * (size_t)number_at(block, 2);
    if (size < model_at + 8)
        return fail_damaged(name, error);
    const char *model = block + model_at;
    bool gray = memcmp(model, "Gray", 4) == 0;
    if (!gray && memcmp(model, "RGB ", 4) != 0)
        return fail_misuse(error, "%.200s is an Adobe swatch file with %s colors; export it in RGB",
                           name, model[0] == 'C' ? "CMYK" : "Lab");
    if (!gray && size < model_at + 16)
        return fail_damaged(name, error);
    rgb color = 0;
    for (size_t channel = 0; channel < 3; channel++)
        color = color << 8 | channel_at(model + 4 + (gray ? 0 : 4 * channel));

    buffer title = {0};
    for (size_t at = 2; at < model_at && number_at(block + at, 2) != 0; at += 2)
        utf8_append(&title, number_at(block + at, 2));
    palette_add(out, color, buffer_text(&title), title.length);
    bool ok = !title.failed || fail_memory(error);
    buffer_release(&title);
    return ok;
}

bool read_palette_ase(const char *bytes, size_t length, const char *name, palette *out,
                      mondrian_error *error)
{
    if (length < HEADER_SIZE)
        return fail_damaged(name, error);
    size_t at = HEADER_SIZE;
    for (uint32_t left = number_at(bytes + BLOCK_COUNT_AT, 4); left > 0; left--) {
        if (length - at < BLOCK_HEADER_SIZE)
            return fail_damaged(name, error);
        uint32_t type = number_at(bytes + at, 2);
        size_t size = number_at(bytes + at + 2, 4);
        at += BLOCK_HEADER_SIZE;
        if (length - at < size)
            return fail_damaged(name, error);
        if (type == COLOR_BLOCK && !read_swatch(bytes + at, size, name, out, error))
            return false;
        at += size;
    }
    return true;
}
