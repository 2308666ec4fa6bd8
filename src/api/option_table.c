#include "api/option_table.h"

#include "base/decode.h"
#include "figure/styles/styles.h"
#include "paint/selector.h"
#include "write/write.h"

#include <mondrian/facts.h>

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
    [COLOR_BY_LABEL]    = {"label",    "one color for each label, the same on every board"},
    [COLOR_BY_PAINTING] = {"painting", "mostly white with a few primaries, as Mondrian did"},
    [COLOR_BY_INPUT]    = {"input",    "the colors in a list's color field"})
CHOICES(label_kind_at,
    {"none",   "no labels"},
    {"letter", "the tile's own label"},
    {"size",   "height × width"},
    {"area",   "the number of cells"},
    {"side",   "a square's side"})
CHOICES(outline_at,
    [OUTLINE_BOARD]   = {"board",   "the board as it is"},
    [OUTLINE_LOZENGE] = {"lozenge", "cut to a square that stands on its point"},
    [OUTLINE_PAGE]    = {"page",    "stretched to fill the page"})
CHOICES(turn_at,
    {"0",   "not at all"},
    {"90",  "a quarter turn"},
    {"180", "a half turn"},
    {"270", "three quarters"})
CHOICES(flip_at,
    [FLIP_NONE]       = {"none",       "not at all"},
    [FLIP_HORIZONTAL] = {"horizontal", "left to right"},
    [FLIP_VERTICAL]   = {"vertical",   "top to bottom, for lists whose y points up"})
CHOICES(sort_order_at,
    {"input", "as the boards were read"},
    {"score", "the lowest score first"},
    {"gap",   "the nearest to the best published score first"},
    {"size",  "the smallest board first"},
    {"tiles", "the fewest tiles first"})
/* clang-format on */

static mondrian_choice rules_at(size_t index)
{
    return rule_set_at(index) ? rule_set_at(index)->choice : (mondrian_choice){0};
}

static mondrian_choice format_at(size_t index)
{
    const mondrian_format *each = mondrian_format_at(index);
    return each ? (mondrian_choice){each->name, each->help} : (mondrian_choice){0};
}

static bool check_picks(const char *text, mondrian_error *error)
{
    place_ranges picks = {0};
    bool ok = parse_picks(text, &picks, error);
    free(picks.items);
    return ok;
}

static bool check_tests(const char *text, mondrian_error *error)
{
    return mondrian_facts_test(NULL, text, NULL, error);
}

enum {
    READ = MONDRIAN_FOR_READING,
    CHECK = MONDRIAN_FOR_CHECKING,
    COLOR = MONDRIAN_FOR_COLORING,
    DRAW = MONDRIAN_FOR_DRAWING,
    SHEET = MONDRIAN_FOR_SHEETS,
    WRITE = MONDRIAN_FOR_WRITING,
    SOLVE = MONDRIAN_FOR_SOLVING,
    SELECT = MONDRIAN_FOR_SELECTING,
    DOCUMENT = MONDRIAN_FOR_DOCUMENTS,
    RESUME = MONDRIAN_FOR_RESUMING
};

#define AT(member) offsetof(settings, member), sizeof((settings){0}.member)

/* clang-format off */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
const option_row option_rows[] = {
    {{"format", "FORMAT", "Output", "the format, where the extension does not tell it", DOCUMENT},
     set_format, AT(format), format_at},
    {{"skip-existing", NULL, "Output", "keep the pictures that this run would draw again", RESUME},
     set_switch, AT(skip_existing)},
    {{"manifest", "FILE", "Output", "write a JSON line for each board: source, output or error", RESUME},
     set_path, AT(manifest)},

    {{"preset", "PRESET", "Picture", "a set of options that flags override: a name, or a file", DRAW},
     NULL, 0, 0, builtin_preset_at},
    {{"size", "LENGTH", "Picture", "the longer side (default: 1024px), or a page such as 1920x1080", DRAW},
     set_picture_size, AT(figure.size)},
    {{"cell", "LENGTH", "Picture", "the side of one cell, in place of --size", DRAW},
     set_positive_length, AT(figure.cell)},
    {{"border", "LENGTH", "Picture", "the lines' thickness (default: up to 0.024 of the art's side)", DRAW},
     set_length, AT(figure.border)},
    {{"margin", "LENGTH", "Picture", "the space round the art (default: none, but on paper)", DRAW},
     set_length, AT(figure.margin)},
    {{"style", "STYLE", "Picture", "how tiles and lines are painted (default: classic)", DRAW},
     set_choice_index, AT(figure.style), style_choice_at},
    {{"shape", "SHAPE", "Picture", "the outline of the art (default: board)", DRAW},
     set_choice_index, AT(figure.outline), outline_at},
    {{"loose", NULL, "Picture", "draw only the tiles, without a frame or empty cells", DRAW},
     set_switch, AT(figure.loose)},

    {{"palette", "PALETTE", "Colors", "a name, a file, a Coolors address, or a list such as '#fff,#d22'", DRAW},
     set_palette, AT(paint.palette), builtin_palette_at},
    {{"color-by", "MODE", "Colors", "how tiles get their colors (default: minimum, or the style's way)", DRAW},
     set_color_by, AT(color_by), color_by_at},
    {{"fill", "COLORS", "Colors", "colors for some tiles, such as 'A=#E66F51,largest=gold,*=#fff'", DRAW},
     set_string, AT(paint.fill), .check = check_fill},
    {{"background", "COLOR", "Colors", "the paper's color, or none for a transparent one", DRAW},
     set_color_or_none, AT(paint.background)},
    {{"ink", "COLOR", "Colors", "the color of the lines and words", DRAW},
     set_color, AT(paint.ink)},
    {{"patterns", NULL, "Colors", "hatch each color, for black-and-white print", DRAW},
     set_switch, AT(figure.patterns)},

    {{"labels", "KINDS", "Annotations", "write in each tile; several kinds go with commas", DRAW},
     set_labels, AT(figure.labels), label_kind_at},
    {{"title", "TEXT", "Annotations", "a title, with fields such as {score}", DRAW},
     set_string, AT(figure.title)},
    {{"caption", "TEXT", "Annotations", "a caption, with the same fields", DRAW},
     set_string, AT(figure.caption)},
    {{"font", "FAMILY", "Annotations", "the font family (default: Inter, or else any sans-serif)", DRAW},
     set_string, AT(figure.font)},
    {{"font-size", "LENGTH", "Annotations", "the size of labels, axes and captions, such as 9pt", DRAW},
     set_positive_length, AT(figure.font_size)},
    {{"grid", NULL, "Annotations", "draw thin lines between all cells", DRAW},
     set_switch, AT(figure.grid)},
    {{"axes", NULL, "Annotations", "number the rows and columns", DRAW},
     set_switch, AT(figure.axes)},
    {{"highlight", "LABELS", "Annotations", "make some tiles stand out, such as A,B or largest", DRAW},
     set_string, AT(figure.highlight)},
    {{"measure", "LABELS", "Annotations", "mark the height and width of some tiles, such as A,B", DRAW},
     set_string, AT(figure.measure)},
    {{"measure-words", "WORDS", "Annotations", "the words on those marks (default: {height},{width})", DRAW},
     set_string, AT(figure.measure_words)},
    {{"note", "ROW,COLUMN=TEXT", "Annotations", "point at a cell with some words; may be repeated", DRAW, true},
     set_string, AT(figure.notes)},
    {{"pieces", NULL, "Annotations", "lay the tiles out loose below the board", DRAW},
     set_switch, AT(figure.pieces)},
    {{"graph", NULL, "Annotations", "draw which tiles touch", DRAW},
     set_switch, AT(figure.graph)},
    {{"explain", NULL, "Annotations", "show a board's faults, or why it needs its colors", DRAW},
     set_switch, AT(read.explain)},

    {{"columns", "N", "Sheet", "the number of boards in a row", SHEET},
     set_count, AT(figure.columns)},
    {{"per-page", "N", "Sheet", "the number of boards on a page", SHEET},
     set_count, AT(figure.per_page)},
    {{"panels", NULL, "Sheet", "one figure with parts (a), (b), (c) at one scale", SHEET},
     set_switch, AT(figure.panels)},

    {{"poster", NULL, "Print", "a finished design with a title and facts", DRAW},
     set_switch, AT(figure.poster)},
    {{"intro", "TEXT", "Print", "a paragraph under a poster's title", DRAW},
     set_string, AT(figure.intro)},
    {{"credit", "TEXT", "Print", "a line at a poster's foot", DRAW},
     set_string, AT(figure.credit)},
    {{"facts", "FACTS", "Print", "a poster's facts, such as 'Side={rows},Score={score}', or ''", DRAW},
     set_string, AT(figure.facts)},
    {{"paper", "PAPER", "Print", "a paper's name, or a size such as 50x70cm or 18x24in", DRAW},
     set_paper, AT(figure.paper), paper_at},
    {{"landscape", NULL, "Print", "turn the paper on its side", DRAW},
     set_switch, AT(figure.landscape)},
    {{"dpi", "N", "Print", "pixels to the inch (default: 300)", DRAW},
     set_dpi, AT(figure.dpi)},
    {{"bleed", "LENGTH", "Print", "how far the paper's color runs past the cut, such as 3mm", DRAW},
     set_length, AT(figure.bleed)},
    {{"crop-marks", NULL, "Print", "mark where to cut", DRAW},
     set_switch, AT(figure.crop_marks)},
    {{"cmyk", "FILE", "Print", "make a PDF in the inks of a print shop's ICC profile", DRAW},
     set_press_profile, AT(output.cmyk)},

    {{"frame-time", "SECONDS", "Formats", "how long a GIF shows each frame (default: up to 0.5)", DRAW},
     set_frame_time, AT(output.frame_time)},
    {{"svg-text", NULL, "Formats", "keep an SVG's words as text, which needs the font", DRAW},
     set_switch, AT(output.svg_text)},
    {{"no-embed", NULL, "Formats", "keep the board and all that is not shown out of the file", DRAW},
     set_switch, AT(output.no_embed)},

    {{"to", "FORM", "Text", "the text form to write (default: grid)", WRITE},
     set_choice_name, AT(to), writable_form_at},
    {{"all", NULL, "Solving", "list every optimal board, up to turning and mirroring", SOLVE},
     set_switch, AT(all)},

    {{"touch", "RULE", "Coloring", "what counts as touching (default: corner)", COLOR},
     set_choice_index, AT(paint.touch), touch_at},
    {{"seed", "N", "Search", "vary a coloring, a style, or the search for a board", COLOR | SOLVE},
     set_seed, AT(paint.search.seed)},
    {{"time-limit", "SECONDS", "Search", "settle for the best so far (default: 30 to color, none to solve)", COLOR | SOLVE},
     set_time_limit, AT(time_limit)},
    {{"jobs", "N", "Search", "use up to N threads (default: one for each core)", READ | SOLVE},
     set_count, AT(jobs)},

    {{"rules", "NAME", "Rules", "the rule set (default: mondrian)", CHECK | SOLVE},
     set_choice_name, AT(rules), rules_at},
    {{"complete", NULL, "Rules", "refuse a board with empty cells", CHECK},
     set_switch, AT(complete)},
    {{"strict", NULL, "Rules", "refuse a board that gets a warning", READ},
     set_switch, AT(strict)},

    {{"from", "FORM", "Input", "the text form, or a list's fields such as w,h,x,y (default: detect it)", READ},
     set_string, AT(read.form), readable_form_at, check_form},
    {{"encoding", "NAME", "Input", "the text's encoding, such as windows-1250 (default: UTF-8)", READ},
     set_string, AT(read.encoding), .check = check_encoding},
    {{"empty", "LABEL", "Input", "a label that means an empty cell, besides _ and .", READ},
     set_string, AT(read.empty_label)},
    {{"turn", "DEGREES", "Input", "turn each board clockwise", READ},
     set_choice_index, AT(read.turning.quarters), turn_at},
    {{"flip", "WAY", "Input", "mirror each board, after turning", READ},
     set_choice_index, AT(read.turning.flip), flip_at},
    {{"steps", NULL, "Input", "take a move list as the board after each move", READ},
     set_switch, AT(read.steps)},
    {{"live", NULL, "Input", "with --steps, answer each move at once; colors may then change", READ},
     set_switch, AT(read.live)},
    {{"recursive", NULL, "Input", "take a folder with its subfolders", SELECT},
     set_switch, AT(selection.recursive)},

    {{"pick", "PLACES", "Selection", "keep these places in the whole input, such as 3,10..20", SELECT, true},
     set_string, AT(selection.pick), .check = check_picks},
    {{"where", "TEST", "Selection", "keep boards that pass a test, such as 'score<=8'; may be repeated", SELECT, true},
     set_string, AT(selection.where), .check = check_tests},
    {{"unique", NULL, "Selection", "drop boards that repeat one turned, mirrored or relabeled", SELECT},
     set_switch, AT(selection.unique)},
    {{"best", NULL, "Selection", "keep the board with the lowest score of each size", SELECT},
     set_switch, AT(selection.best)},
    {{"limit", "N", "Selection", "keep the first N boards, and read no further", SELECT},
     set_limit, AT(selection.limit)},
    {{"shard", "K/N", "Selection", "take only boards K, K+N, K+2N, ... of the whole input", SELECT},
     set_shard, AT(selection.shard)},
    {{"sort", "ORDER", "Selection", "the order of the boards (default: input)", SELECT},
     set_choice_name, AT(selection.sort), sort_order_at},
};
/* clang-format on */

const size_t option_count = COUNT_OF(option_rows);
_Static_assert(COUNT_OF(option_rows) <= MOST_OPTIONS, "options have room for every row");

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
