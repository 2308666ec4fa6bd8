#include "figure/styles/variety.h"

random_source random_at(const art *art, rect place)
{
    size board = art->grid.cells;
    uint64_t state = scramble(art->page->layout->seed) + pair_key(board.height, board.width);
    state = scramble(state) + pair_key(place.row, place.column);
    return (random_source){scramble(state) + pair_key(place.height, place.width)};
}

uint32_t deal(const art *art, rect place, size_t turn, uint32_t kinds)
{
    /* The turns change from one frame of a game to the next, but the places stay. */
    bool by_place = art->subject->is_step;
    random_source random = random_at(art, by_place ? place : (rect){.row = (int)(turn / kinds)});
    return (random_below(&random, kinds) + (by_place ? 0 : (uint32_t)turn)) % kinds;
}

double share_of_detail(const art *art)
{
    box bounds = lattice_bounds(&art->grid);
    box page = art->page->trim;
    return pow(bounds.width * bounds.height / (page.width * page.height), 0.85);
}
