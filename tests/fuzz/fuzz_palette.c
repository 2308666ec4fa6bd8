/* The text of a palette file, or a list of colors. */
#include "api/settings.h"
#include "claims.h"

#include <string.h>

static void claim_listable(const palette *colors)
{
    buffer list = {0};
    for (int i = 0; i < colors->pigment_count; i++)
        buffer_printf(&list, "#%06X,", (unsigned)colors->pigments[i]);
    palette copy;
    CLAIM(palette_parse(list.data, list.length, "the list", &copy, NULL));
    CLAIM(copy.pigment_count == colors->pigment_count);
    CLAIM(memcmp(copy.pigments, colors->pigments, sizeof copy.pigments) == 0);
    buffer_release(&list);
}

static void draw_with(sample palette_text)
{
    size_t variant = palette_text.length;
    static const char *const modes[] = {"minimum", "label", "painting"};
    mondrian_tiling *tiling = mondrian_tiling_parse("AAB\nAAB\nC_B\n", NULL);
    mondrian_options *options = mondrian_options_new();
    CLAIM(tiling && options);
    CLAIM(set_palette_text(options, palette_text, NULL));
    CLAIM(mondrian_options_set(options, "color-by", modes[variant % COUNT_OF(modes)], NULL));
    CLAIM(mondrian_options_set(options, "size", "24", NULL));
    claim_drawable(tiling, options, variant % 2 ? "png" : "svg");
    mondrian_options_free(options);
    mondrian_tiling_free(tiling);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    palette colors;
    mondrian_error error;
    if (!palette_parse((const char *)data, size, "the file", &colors, &error)) {
        claim_error(&error, MONDRIAN_MISUSE);
        return 0;
    }
    CLAIM(colors.pigment_count >= 1 && colors.pigment_count <= MAX_PIGMENTS);
    CLAIM((colors.ink | colors.empty | colors.paper) <= RGB_WHITE);
    claim_listable(&colors);
    draw_with((sample){(const char *)data, size});
    return 0;
}
