#include "paint/label_colors.h"

#include "base/ascii.h"
#include "base/memory.h"
#include "base/random.h"

#include <math.h>

/* Letters that name the pieces of one puzzle: pentominoes, Conway's names for them, tetrominoes. */
static const char *const families[] = {"FILNPTUVWXYZ", "OPQRSTUVWXYZ", "IJLOSTZ", "WXYZ"};

/* Letters of several families come early, so that each family finds room in any palette that has
 * as many pigments as it has letters. */
static const char DEALING_ORDER[] = "ABCDEFGHIJKLZYXWVUTPSONQRM";

static bool is_taken(const label_colors *colors, char letter, unsigned index)
{
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (!strchr(families[i], letter) || strlen(families[i]) > colors->unclaimed_count)
            continue;
        for (const char *relative = families[i]; *relative; relative++)
            if (*relative != letter && colors->of_letter[*relative - 'A'] == index)
                return true;
    }
    return false;
}

/* The letters go round the pigments. After the first lap, each skips those of its relatives. */
static void deal_letters(label_colors *colors)
{
    unsigned count = colors->unclaimed_count;
    for (unsigned i = 0; i < LETTER_COUNT; i++)
        colors->of_letter[i] = i; /* past the pigments, it stands for none yet */
    for (const char *letter = DEALING_ORDER; *letter; letter++) {
        unsigned place = (unsigned)(*letter - 'A');
        unsigned tried = place;
        while (tried < place + count && is_taken(colors, *letter, tried % count))
            tried++;
        colors->of_letter[place] = tried % count;
    }
}

bool load_label_palette(palette *out, mondrian_error *error)
{
    /* The label 0 gets the very last, so the faintest shade ends the list. */
    static const double shades[] = {0.36, -0.24, 0.6, -0.36, 0.24, -0.12, 0.48, 0.12};
    if (!palette_load("mosaic", out, error))
        return false;
    for (size_t lap = 0; lap < COUNT_OF(shades); lap++)
        for (int i = 0; i < LETTER_COUNT; i++) {
            rgb toward = shades[lap] > 0 ? RGB_WHITE : RGB_BLACK;
            palette_add(out, rgb_mix(out->pigments[i], toward, fabs(shades[lap])), "", 0);
        }
    return true;
}

label_colors label_colors_of(const palette *palette)
{
    label_colors colors = {.palette = palette};
    bool any_unclaimed = memchr(palette->claimed, false, (size_t)palette->pigment_count);
    for (int i = 0; i < palette->pigment_count; i++)
        if (!palette->claimed[i] || !any_unclaimed)
            colors.unclaimed[colors.unclaimed_count++] = (uint8_t)i;
    deal_letters(&colors);
    return colors;
}

/* Labels that count up at their end, as 1, 2, 3 or P9, P10 or AA, AB do, get pigments in a row. */
static unsigned index_of_word(const char *label, size_t length, unsigned count)
{
    size_t stem = length;
    while (stem > 0 && label[stem - 1] >= '0' && label[stem - 1] <= '9')
        stem--;
    uint64_t place = strtoull(label + stem, NULL, 10);
    if (stem == length && stem > 0)
        place = (uint8_t)label[--stem];
    uint64_t start = stem > 0 ? hash_bytes(0, label, stem) : 0;
    return (unsigned)((start % count + place % count + count - 1) % count);
}

int label_pigment(const label_colors *colors, const char *label)
{
    size_t length = strlen(label);
    int named = palette_find(colors->palette, label, length);
    int letter = length == 1 ? to_lower(label[0]) - 'a' : -1;
    if (named >= 0)
        return named;
    if (letter < 0 || letter >= LETTER_COUNT)
        return colors->unclaimed[index_of_word(label, length, colors->unclaimed_count)];
    char other_case = (char)(label[0] ^ ('a' ^ 'A'));
    named = palette_find(colors->palette, &other_case, 1);
    return named >= 0 ? named : colors->unclaimed[colors->of_letter[letter]];
}
