#include "paint/palette.h"

#include "base/ascii.h"
#include "base/random.h"

static bool is_role(const char *name, size_t length, const char *role)
{
    return length == strlen(role) && starts_in_any_case(name, role);
}

void palette_add(palette *palette, rgb color, const char *name, size_t name_length)
{
    if (is_role(name, name_length, "ink")) {
        palette->ink = color;
    } else if (is_role(name, name_length, "empty")) {
        palette->empty = color;
    } else if (is_role(name, name_length, "paper")) {
        palette->paper = color;
        palette->names_paper = true;
    } else if (palette->pigment_count < MAX_PIGMENTS) {
        palette->names[palette->pigment_count] = (uint32_t)hash_bytes(0, name, name_length);
        palette->claimed[palette->pigment_count] = name_length == 1 || name_length == 2;
        palette->pigments[palette->pigment_count++] = color;
    }
}

int palette_find(const palette *palette, const char *name, size_t name_length)
{
    uint32_t hash = (uint32_t)hash_bytes(0, name, name_length);
    for (int i = 0; name_length > 0 && i < palette->pigment_count; i++)
        if (palette->names[i] == hash)
            return i;
    return -1;
}

int palette_index_of(const palette *palette, rgb color)
{
    for (int i = 0; i < palette->pigment_count; i++)
        if (palette->pigments[i] == color)
            return i;
    return -1;
}
