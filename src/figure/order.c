/* The order of the boards on a sheet. */
#include "base/sort.h"
#include "figure/figure.h"

#include <string.h>

uint64_t sort_key(const subject *subject, sort_order order)
{
    const mondrian_tiling *tiling = subject->tiling;
    if (order == SORT_SIZE)
        return (uint64_t)size_area(tiling->size);
    int64_t score = mondrian_tiling_score(tiling);
    return (uint64_t)(score >= 0 && subject->report->valid ? score : (int64_t)MAX_SIDE * MAX_SIDE);
}

bool sort_sheet(sheet *sheet, sort_order order)
{
    if (order == SORT_NONE)
        return true;
    keyed *keys = allocate(sheet->count, sizeof *keys);
    const subject **sorted = allocate(sheet->count, sizeof(const subject *));
    for (size_t i = 0; keys && i < sheet->count; i++)
        keys[i] = (keyed){sort_key(sheet->subjects[i], order), (uint32_t)i};
    bool ok = keys && sorted && sort_keyed(keys, sheet->count);
    for (size_t i = 0; ok && i < sheet->count; i++)
        sorted[i] = sheet->subjects[keys[i].index];
    if (ok)
        memcpy(sheet->subjects, sorted, sheet->count * sizeof(const subject *));
    free(keys);
    free(sorted);
    return ok;
}
