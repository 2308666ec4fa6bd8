#include "paint/selector.h"

#include "game/game.h"
#include "paint/color_text.h"
#include "tiling/letters.h"

#include <string.h>

#define FILL_SEPARATORS ",;\n"

static bool is_word(const selector *chosen, const char *text)
{
    return strncmp(chosen->word, text, chosen->length) == 0 && text[chosen->length] == '\0';
}

/* A frame may lack a letter that its game has at another step. */
static bool is_played(const selector *chosen, const game *game)
{
    letters name = {""};
    uint32_t letter;
    if (!game || chosen->length >= sizeof name.text)
        return false;
    memcpy(name.text, chosen->word, chosen->length);
    return letters_to_number(name.text, &letter) && letter < game->letter_count;
}

selector selector_of(const mondrian_tiling *tiling, const char *word, size_t length)
{
    const game *game = tiling->origin.step.game;
    selector chosen = {word, length, 0, false};
    for (size_t tile = 0; tile < tiling->tiles.count && !chosen.found; tile++)
        chosen.found = selects(&chosen, tiling, tile);
    if (!chosen.found && (is_word(&chosen, "largest") || is_word(&chosen, "smallest"))) {
        area_range areas = game ? game->areas : tiling_area_range(tiling);
        chosen.area = word[0] == 'l' ? areas.largest : areas.smallest;
        chosen.found = true;
    }
    chosen.found = chosen.found || is_played(&chosen, game);
    return chosen;
}

bool next_selector(const mondrian_tiling *tiling, const char **list, selector *out)
{
    const char *word = *list + strspn(*list, ", ");
    if (*word == '\0')
        return false;
    *out = selector_of(tiling, word, strcspn(word, ", "));
    *list = word + out->length;
    return true;
}

bool selects(const selector *chosen, const mondrian_tiling *tiling, size_t tile)
{
    return chosen->area > 0 ? tiling->tiles.items[tile].area == chosen->area
                            : is_word(chosen, tile_label(tiling, tile));
}

void warn_if_unknown(const selector *chosen, const char *option, diagnostics *warnings)
{
    if (!chosen->found)
        diagnose(warnings, &(fault){.code = "unknown-label", .is_warning = true},
                 "--%s names a label that no tile has: %.*s", option, (int)chosen->length,
                 chosen->word);
}

/* A name without a color takes the next one. A color without a name is for all tiles. */
bool next_fill(const char **list, fill_entry *out)
{
    const char *name = *list ? *list + strspn(*list, FILL_SEPARATORS " ") : "";
    const char *equals = strchr(name, '=');
    const char *color = equals ? equals + 1 : name;
    const char *end = name + length_of_item(name, FILL_SEPARATORS);
    size_t length = (size_t)((equals && equals < end ? equals : end) - name);
    while (length > 0 && name[length - 1] == ' ')
        length--;
    bool rest = !equals || (length == 1 && name[0] == '*');
    *out = (fill_entry){rest ? NULL : name, length, .spelling = color};
    if (length == 0 || !parse_color(color, length_of_item(color, FILL_SEPARATORS), &out->color))
        return false;
    *list = end;
    return true;
}

bool check_fill(const char *list, mondrian_error *error)
{
    const char *rest = list;
    fill_entry entry;
    bool whole = true;
    for (bool first = true; whole && next_fill(&rest, &entry); first = false)
        whole = first || entry.spelling[-1] == '=';
    if (whole && rest[strspn(rest, FILL_SEPARATORS " ")] == '\0')
        return true;
    if (whole && entry.name_length > 0 && strchr(rest, '='))
        return fail_misuse(error, "--fill takes " COLOR_EXAMPLES ", not '%.*s'",
                           min_int(60, (int)length_of_item(entry.spelling, FILL_SEPARATORS)),
                           entry.spelling);
    return fail_misuse(
        error, "--fill takes a list such as 'A=#E66F51,largest=gold,*=white', not '%.60s'", list);
}
