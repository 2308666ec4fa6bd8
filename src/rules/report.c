/* Applying a rule set to a tiling. */
#include "rules/rules.h"
#include "tiling/from_rects.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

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
