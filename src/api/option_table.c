#include "api/option_table.h"

#include "write/write.h"

#define CHOICES(function, ...)                                                                     \
    static mondrian_choice function(size_t index)                                                  \
    {                                                                                              \
        static const mondrian_choice choices[] = {__VA_ARGS__};                                    \
        return index < COUNT_OF(choices) ? choices[index] : (mondrian_choice){0};                  \
    }

/* clang-format off */
CHOICES(touch_at,
    [TOUCH_CORNER] = {"corner", "tiles that share an edge or a corner differ"},
    [TOUCH_EDGE]   = {"edge",   "only tiles that share an edge differ"})
CHOICES(color_by_at,
    [COLOR_BY_MINIMUM]  = {"minimum",  "as few colors as possible"},
    [COLOR_BY_LABEL]    = {"label",    "one color for each label"},
    [COLOR_BY_PAINTING] = {"painting", "mostly white with a few primaries, as Mondrian did"})
CHOICES(label_kind_at,
    {"none",   "no labels"},
    {"letter", "the tile's own label"},
    {"size",   "height × width"},
    {"area",   "the number of cells"})
CHOICES(sort_order_at,
    [SORT_NONE]  = {"input", "as the boards were read"},
    [SORT_SCORE] = {"score", "the lowest score first"},
    [SORT_SIZE]  = {"size",  "the smallest board first"})
/* clang-format on */

static mondrian_choice rules_at(size_t index)
{
    return rule_set_at(index) ? rule_set_at(index)->choice : (mondrian_choice){0};
}

#define AT(member) offsetof(settings, member), sizeof((settings){0}.member)

/* clang-format off */
const option_row option_rows[] = {
    {{"rules", "NAME", "Rules", "the rule set (default: mondrian)"},
     set_choice_name, AT(rules), rules_at},
    {{"complete", NULL, "Rules", "refuse a board with empty cells"},
     set_switch, AT(complete), NULL},

    {{"from", "FORM", "Input", "the text form (default: detect it)"},
     set_choice_name, AT(read.form), readable_form_at},
    {{"empty", "LABEL", "Input", "a label that means an empty cell, besides _ and ."},
     set_text, AT(read.empty_label), NULL},
    {{"steps", NULL, "Input", "take a move list as the board after each move"},
     set_switch, AT(read.steps), NULL},
    {{"to", "FORM", "Text", "the text form to write (default: grid)"},
     set_choice_name, AT(to), writable_form_at},

    {{"touch", "RULE", "Coloring", "what counts as touching (default: corner)"},
     set_choice_index, AT(paint.touch), touch_at},
    {{"seed", "N", "Coloring", "pick another coloring with as few colors"},
     set_seed, AT(paint.search.seed), NULL},
    {{"time-limit", "SECONDS", "Search", "settle for the best so far (default: 30 to color, none to solve)"},
     set_time_limit, AT(time_limit), NULL},
    {{"jobs", "N", "Search", "use up to N threads (default: one for each core)"},
     set_count, AT(jobs), NULL},
    {{"all", NULL, "Solving", "list every optimal board, up to turning and mirroring"},
     set_switch, AT(all), NULL},

    {{"size", "LENGTH", "Picture", "the longer side (default: 1024px)"},
     set_positive_length, AT(figure.size), NULL},
    {{"cell", "LENGTH", "Picture", "the side of one cell, in place of --size"},
     set_positive_length, AT(figure.cell), NULL},
    {{"border", "LENGTH", "Picture", "the thickness of the lines (default: 2.4%)"},
     set_length, AT(figure.border), NULL},
    {{"margin", "LENGTH", "Picture", "the space round the art (default: 0)"},
     set_length, AT(figure.margin), NULL},
    {{"palette", "PALETTE", "Picture", "a name, a .gpl or .hex file, or a list such as '#fff,#d22'"},
     set_palette, AT(paint.palette), builtin_palette_at},
    {{"color-by", "MODE", "Picture", "how tiles get their colors (default: minimum)"},
     set_choice_index, AT(paint.color_by), color_by_at},
    {{"patterns", NULL, "Picture", "hatch each color, for black-and-white print"},
     set_switch, AT(figure.patterns), NULL},
    {{"no-embed", NULL, "Picture", "leave the board's text out of a PNG or SVG"},
     set_switch, AT(no_embed), NULL},

    {{"labels", "KIND", "Annotations", "write in each tile"},
     set_label_kind, AT(figure.labels), label_kind_at},
    {{"grid", NULL, "Annotations", "draw thin lines between all cells"},
     set_switch, AT(figure.grid), NULL},
    {{"axes", NULL, "Annotations", "number the rows and columns"},
     set_switch, AT(figure.axes), NULL},
    {{"title", "TEXT", "Annotations", "a title, with fields such as {score}"},
     set_text, AT(figure.title), NULL},
    {{"caption", "TEXT", "Annotations", "a caption, with the same fields"},
     set_text, AT(figure.caption), NULL},
    {{"font", "FAMILY", "Annotations", "the font family (default: Inter, or else any sans-serif)"},
     set_text, AT(font), NULL},
    {{"explain", NULL, "Annotations", "show a board's faults, or why it needs its colors"},
     set_switch, AT(explain), NULL},
    {{"graph", NULL, "Annotations", "draw which tiles touch"},
     set_switch, AT(figure.graph), NULL},
    {{"highlight", "LABELS", "Annotations", "fade all tiles but these, such as A,B"},
     set_text, AT(figure.highlight), NULL},

    {{"poster", NULL, "Print", "a finished design with a title and the board's facts"},
     set_switch, AT(figure.poster), NULL},
    {{"paper", "PAPER", "Print", "a paper's name, or a size such as 50x70cm or 18x24in"},
     set_paper, AT(figure.paper), paper_at},
    {{"landscape", NULL, "Print", "turn the paper on its side"},
     set_switch, AT(figure.landscape), NULL},
    {{"dpi", "N", "Print", "pixels to the inch (default: 300)"},
     set_dpi, AT(figure.dpi), NULL},
    {{"bleed", "LENGTH", "Print", "how far the paper's color runs past the cut, such as 3mm"},
     set_length, AT(figure.bleed), NULL},
    {{"crop-marks", NULL, "Print", "mark where to cut"},
     set_switch, AT(figure.crop_marks), NULL},

    {{"columns", "N", "Sheet", "the number of boards in a row"},
     set_count, AT(figure.columns), NULL},
    {{"sort", "ORDER", "Sheet", "the order of the boards (default: input)"},
     set_choice_index, AT(figure.sort), sort_order_at},
};
/* clang-format on */

const size_t option_count = COUNT_OF(option_rows);

const option_row *find_option(const char *name, mondrian_error *error)
{
    for (size_t i = 0; i < option_count; i++)
        if (strcmp(option_rows[i].shown.name, name) == 0)
            return &option_rows[i];
    set_error(error, MONDRIAN_MISUSE, "misuse", "there is no option '%.60s'", name);
    return NULL;
}

const mondrian_option *mondrian_option_at(size_t index)
{
    return index < option_count ? &option_rows[index].shown : NULL;
}

mondrian_choice mondrian_option_choice(const char *name, size_t index)
{
    const option_row *row = find_option(name, NULL);
    return row && row->choice_at ? row->choice_at(index) : (mondrian_choice){0};
}
