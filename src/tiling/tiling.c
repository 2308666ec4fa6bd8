#include "tiling/tiling.h"

#include "base/hash.h"
#include "base/random.h"

#include <string.h>

mondrian_tiling *tiling_new(size board, mondrian_error *error)
{
    mondrian_tiling *tiling = allocate(1, sizeof *tiling);
    lookup_tables *tables = allocate(1, sizeof *tables);
    if (!tiling || !tables) {
        free(tiling);
        free(tables);
        fail_memory(error);
        return NULL;
    }
    tiling->size = board;
    tiling->tables = tables;
    return tiling;
}

const char *origin_color(const origin *origin, size_t tile)
{
    if (tile >= origin->color_offsets.count)
        return NULL;
    const char *color = origin->colors.data + origin->color_offsets.items[tile];
    return *color ? color : NULL;
}

void origin_release(origin *origin)
{
    free(origin->rules);
    source_release(&origin->source);
    free(origin->mentions.items);
    buffer_release(&origin->colors);
    free(origin->color_offsets.items);
    diagnostics_release(&origin->faults);
    free(origin->step.placements);
    if (origin->step.game)
        origin->step.release_game(origin->step.game);
    *origin = (struct origin){0};
}

static void free_tables(lookup_tables *tables)
{
    free(tables->filed_pieces);
    for (size_t i = 0; i < COUNT_OF(tables->touch_graphs); i++) {
        if (tables->touch_graphs[i])
            graph_release(tables->touch_graphs[i]);
        free(tables->touch_graphs[i]);
    }
    free(tables);
}

mondrian_tiling *mondrian_tiling_ref(const mondrian_tiling *tiling)
{
    return retain(tiling, &tiling->refcount);
}

void mondrian_tiling_free(mondrian_tiling *tiling)
{
    if (!tiling || !release_last(&tiling->refcount))
        return;
    free(tiling->tiles.items);
    free(tiling->pieces.items);
    buffer_release(&tiling->labels);
    free_tables(tiling->tables);
    free(tiling->title);
    origin_release(&tiling->origin);
    free(tiling);
}

area_range tiling_area_range(const mondrian_tiling *tiling)
{
    area_range range = tiling->unlisted_areas;
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        int64_t area = tiling->tiles.items[i].area;
        if (i == 0 || area < range.smallest)
            range.smallest = area;
        if (area > range.largest)
            range.largest = area;
    }
    return range;
}

size_t count_labels(const mondrian_tiling *tiling, mondrian_error *error)
{
    hash_map hashes = {0};
    for (size_t i = 0; i < tiling->tiles.count; i++)
        hash_map_index(&hashes,
                       hash_bytes(0, tile_label(tiling, i), strlen(tile_label(tiling, i))));
    size_t count = hashes.failed ? fail_memory(error) : hashes.count;
    hash_map_release(&hashes);
    return count;
}

bool tiling_check_intact(const mondrian_tiling *tiling, mondrian_error *error)
{
    return !tiling->origin.damaged || fail_diagnosed(error, &tiling->origin.faults);
}

int mondrian_tiling_rows(const mondrian_tiling *tiling)
{
    return tiling->size.height;
}

int mondrian_tiling_columns(const mondrian_tiling *tiling)
{
    return tiling->size.width;
}

const char *mondrian_tiling_title(const mondrian_tiling *tiling)
{
    return tiling->title;
}

long mondrian_tiling_line(const mondrian_tiling *tiling)
{
    return tiling->origin.at.line;
}

size_t mondrian_tiling_tile_count(const mondrian_tiling *tiling)
{
    return tiling->tiles.count + tiling->unlisted_tiles;
}

mondrian_tile mondrian_tiling_tile(const mondrian_tiling *tiling, size_t index)
{
    if (index >= tiling->tiles.count)
        return (mondrian_tile){0};
    const tile *found = &tiling->tiles.items[index];
    return (mondrian_tile){tile_label(tiling, index), found->box, found->area};
}

mondrian_rect mondrian_tiling_piece(const mondrian_tiling *tiling, size_t tile, size_t index)
{
    if (tile >= tiling->tiles.count || index >= tiling->tiles.items[tile].piece_count)
        return (rect){0};
    return tiling->pieces.items[tiling->tiles.items[tile].first_piece + index].box;
}

int64_t mondrian_tiling_coverage(const mondrian_tiling *tiling)
{
    return tiling->coverage;
}

int64_t mondrian_tiling_score(const mondrian_tiling *tiling)
{
    if (tiling->origin.damaged || tiling->coverage == 0
        || tiling->coverage < size_area(tiling->size))
        return -1;
    area_range range = tiling_area_range(tiling);
    return range.largest - range.smallest;
}
