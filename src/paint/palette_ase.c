/* Adobe Swatch Exchange: a header, and blocks with a type and a length, all big-endian. A color's
 * block has its name in UTF-16, four letters for its model, and a float for each channel. */
#include "base/decode.h"
#include "base/memory.h"
#include "paint/color_space.h"
#include "paint/palette_forms.h"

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

static rgb rgb_from_gray(const double *values)
{
    return rgb_from_shares((double[]){values[0], values[0], values[0]});
}

static rgb rgb_from_adobe_lab(const double *values)
{
    return rgb_from_lab((double[]){100 * values[0], values[1], values[2]});
}

static const struct {
    const char *name;
    size_t channels;
    color_conversion *convert;
} models[] = {{"RGB ", 3, rgb_from_shares},
              {"CMYK", 4, rgb_from_cmyk},
              {"LAB ", 3, rgb_from_adobe_lab},
              {"Gray", 1, rgb_from_gray}};

static bool fail_damaged(const char *name, mondrian_error *error)
{
    return fail_misuse(error, "%.200s is an Adobe swatch file, but cut off or damaged", name);
}

static bool read_swatch(const char *block, size_t size, const char *name, palette *out,
                        mondrian_error *error)
{
    size_t model_at = size < 2 ? size : 2 + 2 * (size_t)number_at(block, 2);
    size_t row = size < model_at + 4 ? COUNT_OF(models) : 0;
    while (row < COUNT_OF(models) && memcmp(block + model_at, models[row].name, 4) != 0)
        row++;
    if (row == COUNT_OF(models) || size < model_at + 4 + 4 * models[row].channels)
        return fail_damaged(name, error);
    double values[4] = {0};
    for (size_t i = 0; i < models[row].channels; i++) {
        float value;
        memcpy(&value, &(uint32_t){number_at(block + model_at + 4 + 4 * i, 4)}, sizeof value);
        values[i] = value;
    }
    buffer title = {0};
    decoder utf16 = {.encoding = "UTF-16BE"};
    bool ok = decode(&utf16, block + 2, model_at - 2, &title, error);
    if (ok)
        palette_add(out, models[row].convert(values), buffer_text(&title),
                    strlen(buffer_text(&title)));
    decoder_release(&utf16);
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
