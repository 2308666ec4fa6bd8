/* The table of rule sets. */
#include "rules/checks.h"

#include <string.h>

/* The stricter come first, because a hint names the first that accepts a board. */
static const rule_set rule_sets[] = {
    {
        .choice = {"mondrian", "rectangles on a square, no two congruent"},
        .noun = "rectangle",
        .rules = {board_is_square, labels_are_unique, tiles_are_rectangles, no_two_are_congruent},
        .scored = true,
    },
    {
        .choice = {"mondrian-rect", "rectangles on any board, no two congruent"},
        .noun = "rectangle",
        .rules = {labels_are_unique, tiles_are_rectangles, no_two_are_congruent},
        .scored = true,
    },
    {
        .choice = {"mondrian-oriented", "like mondrian, but 3 × 4 and 4 × 3 differ"},
        .noun = "rectangle",
        .rules = {board_is_square, labels_are_unique, tiles_are_rectangles, no_two_have_one_size},
        .scored = true,
    },
    {
        .choice = {"squares", "every tile a square; labels may repeat"},
        .noun = "square",
        .rules = {tiles_are_squares},
    },
    {
        .choice = {"rectangles", "every tile a rectangle; labels may repeat"},
        .noun = "rectangle",
        .rules = {tiles_are_rectangles},
    },
    {
        .choice = {"l-cover", "numbered L pieces on a square whose corners are 0"},
        .noun = "L piece",
        .rules = {board_is_square, corners_are_empty, labels_are_unique, tiles_are_l_pieces,
                  pieces_are_numbered},
        .empty_label = "0",
        .open_cells = 4,
    },
    {
        .choice = {"any", "tiles of any shape"},
        .noun = "tile",
    },
};

const rule_set *rule_set_at(size_t index)
{
    return index < COUNT_OF(rule_sets) ? &rule_sets[index] : NULL;
}

const rule_set *rule_set_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(rule_sets); i++)
        if (strcmp(rule_sets[i].choice.name, name) == 0)
            return &rule_sets[i];
    return NULL;
}
