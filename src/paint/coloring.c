#include "paint/coloring.h"

#include "paint/patchwork.h"

mondrian_coloring *color_tiling(const mondrian_tiling *tiling, const paint_settings *settings,
                                mondrian_error *error)
{
    patchwork patchwork;
    bool ok = patchwork_of_tiling(tiling, settings->touch, &patchwork);
    mondrian_coloring *result = ok ? allocate(1, sizeof *result) : NULL;
    ok = result ? color_patchwork(&patchwork, settings->search, &result->of_tiles, error)
                : fail_memory(error);
    if (ok)
        rank_by_area(&patchwork, result->of_tiles.colors);
    else
        free(result);
    patchwork_release(&patchwork);
    return ok ? result : NULL;
}

void mondrian_coloring_free(mondrian_coloring *coloring)
{
    if (coloring)
        coloring_release(&coloring->of_tiles);
    free(coloring);
}

int mondrian_coloring_color_count(const mondrian_coloring *coloring)
{
    return coloring->of_tiles.color_count;
}

int mondrian_coloring_color(const mondrian_coloring *coloring, size_t tile)
{
    return tile < coloring->of_tiles.vertex_count ? coloring->of_tiles.colors[tile] : -1;
}

bool mondrian_coloring_is_minimal(const mondrian_coloring *coloring)
{
    return coloring->of_tiles.lower_bound == coloring->of_tiles.color_count;
}

const char *mondrian_coloring_witness_kind(const mondrian_coloring *coloring)
{
    static const char *const names[] = {
        [WITNESS_CLIQUE] = "clique",
        [WITNESS_ODD_WHEEL] = "odd-wheel",
        [WITNESS_SEARCH] = "search",
    };
    return names[coloring->of_tiles.witness_kind];
}

const uint32_t *mondrian_coloring_witness(const mondrian_coloring *coloring, size_t *count)
{
    *count = coloring->of_tiles.witness.count;
    return coloring->of_tiles.witness.items;
}
