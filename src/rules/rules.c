#include "rules/rules.h"

#include "base/hash.h"
#include "tiling/from_rects.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef hash tile_key(const mondrian_tiling *tiling, uint32_t index);
typedef void complaint(const mondrian_tiling *tiling, uint32_t later, uint32_t first,
                       diagnostics *found);

/* Adds an error that points at a tile, and also at the one it collides with, or else NO_TILE. */
PRINTF_LIKE(6)
static void blame(diagnostics *found, const mondrian_tiling *tiling, const char *code,
                  uint32_t culprit, uint32_t other, const char *format, ...)
{
    ARRAY(mark) marks = {0};
    for (size_t i = 0; !diagnostics_are_full(found) && i < tiling->origin.mentions.count; i++) {
        mention named = tiling->origin.mentions.items[i];
        for (; (named.tile == culprit || named.tile == other) && named.more_lines-- >= 0;
             named.at.line++)
            if (!ARRAY_PUSH(&marks, (mark){named.at, named.tile == culprit ? '^' : '~'}))
                found->failed = true;
    }
    fault broken = {
        .code = code,
        .at = tiling->tiles.items[culprit].at,
        .source = &tiling->origin.source,
        .marks = marks.items,
        .mark_count = marks.count,
        .culprits = {.tiles = {culprit, other}, .tile_count = other == NO_TILE ? 1 : 2},
    };
    va_list arguments;
    va_start(arguments, format);
    vdiagnose(found, &broken, format, arguments);
    va_end(arguments);
    free(marks.items);
}

static void board_is_square(const mondrian_tiling *tiling, diagnostics *found)
{
    size board = tiling->size;
    if (board.height != board.width)
        diagnose(found,
                 &(fault){.code = "not-square",
                          .at = tiling->origin.at,
                          .source = &tiling->origin.source},
                 "the board is %d × %d, not square", board.height, board.width);
}

static void tiles_are_rectangles(const mondrian_tiling *tiling, diagnostics *found)
{
    for (uint32_t i = 0; i < tiling->tiles.count; i++) {
        const tile *each = &tiling->tiles.items[i];
        if (!tile_is_rectangle(each))
            blame(found, tiling, "not-rectangle", i, NO_TILE,
                  "%.40s is not a rectangle: it covers %" PRId64 " of the %d × %d cells it spans",
                  tile_label(tiling, i), each->area, each->box.height, each->box.width);
    }
}

static void tiles_are_squares(const mondrian_tiling *tiling, diagnostics *found)
{
    size_t before = found->listed.count;
    bool are_numbers = true;
    for (uint32_t i = 0; i < tiling->tiles.count; i++) {
        const tile *each = &tiling->tiles.items[i];
        if (!tile_is_rectangle(each))
            blame(found, tiling, "not-square-tile", i, NO_TILE,
                  "%.40s is not a square: it covers %" PRId64 " of the %d × %d cells it spans",
                  tile_label(tiling, i), each->area, each->box.height, each->box.width);
        else if (each->box.height != each->box.width)
            blame(found, tiling, "not-square-tile", i, NO_TILE, "%.40s (%d × %d) is not a square",
                  tile_label(tiling, i), each->box.height, each->box.width);
        are_numbers &= tile_label(tiling, i)[strspn(tile_label(tiling, i), "0123456789")] == '\0';
    }
    if (are_numbers && found->listed.count > before)
        diagnostics_add_hint(
            found, "if each cell holds the side of its square, read the grid with --from sides");
}

/* Complains of each tile whose key an earlier one has. */
static void forbid_repeats(const mondrian_tiling *tiling, tile_key *key_of, complaint *complain,
                           diagnostics *found)
{
    hash_map firsts = {0};
    for (uint32_t i = 0; i < tiling->tiles.count; i++) {
        uint32_t first = hash_map_put(&firsts, key_of(tiling, i), i);
        if (first != i && !firsts.failed)
            complain(tiling, i, first, found);
    }
    found->failed |= firsts.failed;
    hash_map_release(&firsts);
}

static hash label_key(const mondrian_tiling *tiling, uint32_t index)
{
    return hash_of_text(tile_label(tiling, index));
}

static void complain_of_label(const mondrian_tiling *tiling, uint32_t later, uint32_t first,
                              diagnostics *found)
{
    rect here = tiling->pieces.items[tiling->tiles.items[later].first_piece].box;
    rect there = tiling->pieces.items[tiling->tiles.items[first].first_piece].box;
    blame(found, tiling, "split-label", later, first,
          "%.40s is in two places: at row %d, column %d and at row %d, column %d",
          tile_label(tiling, later), there.row, there.column, here.row, here.column);
}

static void labels_are_unique(const mondrian_tiling *tiling, diagnostics *found)
{
    forbid_repeats(tiling, label_key, complain_of_label, found);
}

/* Another rule refuses a tile that is no rectangle, so here it gets a key of its own. */
static hash oriented_key(const mondrian_tiling *tiling, uint32_t index)
{
    const tile *each = &tiling->tiles.items[index];
    return (hash){{tile_is_rectangle(each) ? pair_key(each->box.height, each->box.width) : index}};
}

/* Turning a rectangle does not make it a new one. */
static hash congruence_key(const mondrian_tiling *tiling, uint32_t index)
{
    const tile *each = &tiling->tiles.items[index];
    size sides = rect_size(each->box);
    return (hash){{tile_is_rectangle(each) ? pair_key(shorter(sides), longer(sides)) : index}};
}

static void complain_of_size(const mondrian_tiling *tiling, uint32_t later, uint32_t first,
                             diagnostics *found)
{
    rect here = tiling->tiles.items[later].box;
    rect there = tiling->tiles.items[first].box;
    blame(found, tiling, "congruent", later, first,
          "%.40s (%d × %d) is congruent to %.40s (%d × %d)", tile_label(tiling, later), here.height,
          here.width, tile_label(tiling, first), there.height, there.width);
}

static void no_two_are_congruent(const mondrian_tiling *tiling, diagnostics *found)
{
    forbid_repeats(tiling, congruence_key, complain_of_size, found);
}

static void no_two_have_one_size(const mondrian_tiling *tiling, diagnostics *found)
{
    forbid_repeats(tiling, oriented_key, complain_of_size, found);
}

/* How many of the four corner cells of `frame` a piece covers. */
static int corners_covered(rect part, rect frame)
{
    int rows = (part.row == frame.row) + (rect_bottom(part) == rect_bottom(frame));
    int columns = (part.column == frame.column) + (rect_right(part) == rect_right(frame));
    return rows * columns;
}

/* Of the four-cell shapes that span 2 × 3 cells, T and S cover two corners, and L three. */
static bool is_l_piece(const mondrian_tiling *tiling, const tile *shape)
{
    if (shape->area != 4 || rect_area(shape->box) != 6)
        return false;
    int corners = 0;
    for (uint32_t i = 0; i < shape->piece_count; i++)
        corners += corners_covered(tiling->pieces.items[shape->first_piece + i].box, shape->box);
    return corners == 3;
}

static void tiles_are_l_pieces(const mondrian_tiling *tiling, diagnostics *found)
{
    for (uint32_t i = 0; i < tiling->tiles.count; i++) {
        const tile *each = &tiling->tiles.items[i];
        if (each->area != 4)
            blame(found, tiling, "not-l-piece", i, NO_TILE,
                  "%.40s is not an L piece: it covers %" PRId64 " %s, not 4", tile_label(tiling, i),
                  each->area, each->area == 1 ? "cell" : "cells");
        else if (!is_l_piece(tiling, each))
            blame(found, tiling, "not-l-piece", i, NO_TILE,
                  "%.40s is not an L piece: its 4 cells have another shape", tile_label(tiling, i));
    }
}

static bool is_number_up_to(const char *label, size_t most)
{
    size_t digits = strspn(label, "0123456789");
    return label[digits] == '\0' && digits <= 9 && label[0] != '0'
           && strtoul(label, NULL, 10) <= most;
}

static void pieces_are_numbered(const mondrian_tiling *tiling, diagnostics *found)
{
    for (uint32_t i = 0; i < tiling->tiles.count; i++)
        if (!is_number_up_to(tile_label(tiling, i), tiling->tiles.count))
            blame(found, tiling, "bad-number", i, NO_TILE,
                  "%.40s is not one of the numbers 1 to %zu that the pieces must have",
                  tile_label(tiling, i), tiling->tiles.count);
}

static void corners_are_empty(const mondrian_tiling *tiling, diagnostics *found)
{
    rect board = {0, 0, tiling->size.height, tiling->size.width};
    for (size_t i = 0; i < tiling->pieces.count; i++) {
        piece part = tiling->pieces.items[i];
        if (corners_covered(part.box, board) > 0)
            blame(found, tiling, "covered-corner", part.tile, NO_TILE,
                  "%.40s covers a corner of the board, which must be 0",
                  tile_label(tiling, part.tile));
    }
}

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
        .needs_shapes = true,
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
        .needs_shapes = true,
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

static size_t fault_count(const diagnostics *found)
{
    return found->listed.count + found->omitted;
}

/* Returns whether the tiling obeys them all. */
static bool apply_rules(const mondrian_tiling *tiling, const rule_set *set, diagnostics *found)
{
    size_t before = fault_count(found);
    for (size_t i = 0; i < COUNT_OF(set->rules) && set->rules[i]; i++)
        set->rules[i](tiling, found);
    return fault_count(found) == before;
}

/* The tiling as it would have been read with one more label for empty cells. */
static mondrian_tiling *without_label(const mondrian_tiling *tiling, const char *label)
{
    labeled_rect *kept = allocate(tiling->pieces.count, sizeof *kept);
    size_t count = 0;
    for (size_t i = 0; kept && i < tiling->pieces.count; i++) {
        piece part = tiling->pieces.items[i];
        if (strcmp(tile_label(tiling, part.tile), label) != 0)
            kept[count++] = (labeled_rect){.box = part.box, .label = tile_label(tiling, part.tile)};
    }
    mondrian_tiling *rest = kept ? tiling_from_rects(tiling->size, kept, count, NULL) : NULL;
    free(kept);
    return rest;
}

static bool would_accept(const rule_set *set, const mondrian_tiling *tiling, bool *failed)
{
    mondrian_tiling *reread = set->empty_label ? without_label(tiling, set->empty_label) : NULL;
    diagnostics found = {.failed = set->empty_label && !reread};
    bool accepts = !found.failed && apply_rules(reread ? reread : tiling, set, &found);
    *failed |= found.failed;
    diagnostics_release(&found);
    mondrian_tiling_free(reread);
    return accepts;
}

static void hint_at_other_rules(const mondrian_tiling *tiling, diagnostics *found)
{
    const rule_set *other;
    for (size_t i = 0; (other = rule_set_at(i)); i++)
        if (would_accept(other, tiling, &found->failed))
            break;
    if (!other)
        return;
    char hint[160];
    snprintf(hint, sizeof hint, "--rules %s accepts this board (%s)", other->choice.name,
             other->choice.help);
    diagnostics_add_hint(found, hint);
    if (found->listed.count > 0)
        found->listed.items[found->listed.count - 1].shown.rules = other->choice.name;
}

static void judge(const mondrian_tiling *tiling, bool must_be_complete, mondrian_report *report)
{
    diagnostics *found = &report->diagnostics;
    report->valid = apply_rules(tiling, report->rules, found);
    if (!report->valid)
        hint_at_other_rules(tiling, found);

    int64_t missing = size_area(tiling->size) - report->rules->open_cells - tiling->coverage;
    report->complete = missing <= 0;
    if (report->complete || !must_be_complete)
        return;
    report->valid = false;
    fault gap = {.code = "incomplete", .at = tiling->origin.at, .culprits.empty_cells = true};
    diagnose(found, &gap, "the board is incomplete: %" PRId64 " %s empty", missing,
             missing == 1 ? "cell is" : "cells are");
}

mondrian_report *check_tiling(const mondrian_tiling *tiling, const rule_set *rules,
                              bool must_be_complete, mondrian_error *error)
{
    mondrian_report *report = allocate(1, sizeof *report);
    if (report) {
        report->tiling = retain(tiling, &tiling->refcount);
        report->rules = rules;
        report->readable = !tiling->origin.damaged;
        /* Broken rules come first, so that no number of refused moves can crowd them out. */
        if (report->readable)
            judge(tiling, must_be_complete, report);
        diagnostics_append(&report->diagnostics, &tiling->origin.faults);
    }
    if (report && !report->diagnostics.failed)
        return report;
    mondrian_report_free(report);
    fail_memory(error);
    return NULL;
}

void mondrian_report_free(mondrian_report *report)
{
    if (!report || !release_last(&report->refcount))
        return;
    mondrian_tiling_free(report->tiling);
    diagnostics_release(&report->diagnostics);
    free(report);
}

const char *mondrian_report_rules(const mondrian_report *report)
{
    return report->rules->choice.name;
}

bool mondrian_report_is_readable(const mondrian_report *report)
{
    return report->readable;
}

bool mondrian_report_is_valid(const mondrian_report *report)
{
    return report->valid;
}

bool mondrian_report_is_complete(const mondrian_report *report)
{
    return report->complete;
}

const mondrian_diagnostic *mondrian_report_diagnostic(const mondrian_report *report, size_t index)
{
    return diagnostic_at(&report->diagnostics, index);
}

size_t mondrian_report_omitted(const mondrian_report *report)
{
    return report->diagnostics.omitted;
}
