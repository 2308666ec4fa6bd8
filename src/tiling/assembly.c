#include "tiling/assembly.h"

uint32_t assembly_open(assembly *parts, const char *label, size_t label_length, span at)
{
    group opened = {(uint32_t)parts->groups.count, parts->labels.length, at};
    buffer_append(&parts->labels, label, label_length);
    buffer_repeat(&parts->labels, '\0', 1);
    if (parts->labels.failed || !ARRAY_PUSH(&parts->groups, opened))
        return NO_TILE;
    parts->tile_count++;
    return opened.parent;
}

static uint32_t find_root(group *groups, uint32_t member)
{
    while (groups[member].parent != member) {
        groups[member].parent = groups[groups[member].parent].parent;
        member = groups[member].parent;
    }
    return member;
}

void assembly_join(assembly *parts, uint32_t a, uint32_t b)
{
    a = find_root(parts->groups.items, a);
    b = find_root(parts->groups.items, b);
    if (a == b)
        return;
    parts->groups.items[a < b ? b : a].parent = a < b ? a : b;
    parts->tile_count--;
}

bool check_tile_count(size_t count, mondrian_error *error)
{
    return count <= MAX_TILES
           || fail_too_large(error, "the board has more than the limit of 1,000,000 tiles");
}

/* Makes a tile of each root, and overwrites every group's parent with its tile. A parent is older
 * than its child, so it has been overwritten by the time the child asks. */
static void number_tiles(assembly *parts, mondrian_tiling *tiling)
{
    group *groups = parts->groups.items;
    for (uint32_t i = 0; i < parts->groups.count; i++) {
        if (groups[i].parent != i) {
            groups[i].parent = groups[groups[i].parent].parent;
            continue;
        }
        groups[i].parent = (uint32_t)tiling->tiles.count;
        tiling->tiles.items[tiling->tiles.count++] =
            (tile){.label = groups[i].label, .at = groups[i].at};
    }
    for (size_t i = 0; i < parts->pieces.count; i++)
        parts->pieces.items[i].tile = groups[parts->pieces.items[i].tile].parent;
    for (size_t i = 0; i < parts->mentions.count; i++)
        parts->mentions.items[i].tile = groups[parts->mentions.items[i].tile].parent;
}

static void hand_out_pieces(const assembly *parts, mondrian_tiling *tiling)
{
    tile *tiles = tiling->tiles.items;
    for (size_t i = 0; i < parts->pieces.count; i++)
        tiles[parts->pieces.items[i].tile].piece_count++;
    uint32_t start = 0;
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        tiles[i].first_piece = start;
        start += tiles[i].piece_count;
        tiles[i].piece_count = 0;
    }
    for (size_t i = 0; i < parts->pieces.count; i++) {
        piece part = parts->pieces.items[i];
        tile *owner = &tiles[part.tile];
        owner->box = owner->piece_count == 0 ? part.box : rect_union(owner->box, part.box);
        owner->area += rect_area(part.box);
        tiling->coverage += rect_area(part.box);
        tiling->pieces.items[owner->first_piece + owner->piece_count++] = part;
    }
    tiling->pieces.count = parts->pieces.count;
}

static bool move_into(assembly *parts, mondrian_tiling *tiling)
{
    if (!ARRAY_RESERVE(&tiling->tiles, parts->tile_count + 1)
        || !ARRAY_RESERVE(&tiling->pieces, parts->pieces.count + 1))
        return false;
    number_tiles(parts, tiling);
    hand_out_pieces(parts, tiling);
    tiling->labels = parts->labels;
    tiling->origin.mentions = parts->mentions;
    parts->labels = (buffer){0};
    parts->mentions = (mention_list){0};
    return true;
}

mondrian_tiling *assembly_finish(assembly *parts, size board, mondrian_error *error)
{
    mondrian_tiling *tiling =
        check_tile_count(parts->tile_count, error) ? tiling_new(board, error) : NULL;
    if (tiling && !move_into(parts, tiling)) {
        fail_memory(error);
        mondrian_tiling_free(tiling);
        tiling = NULL;
    }
    assembly_release(parts);
    return tiling;
}

void assembly_release(assembly *parts)
{
    free(parts->groups.items);
    free(parts->pieces.items);
    free(parts->mentions.items);
    buffer_release(&parts->labels);
    *parts = (assembly){0};
}
