#include "rules/checks.h"

void blame(diagnostics *found, const mondrian_tiling *tiling, const char *code, uint32_t culprit,
           uint32_t other, const char *format, ...)
{
    ARRAY(mark) marks = {0};
    for (size_t i = 0; !diagnostics_are_full(found) && i < tiling->origin.mentions.count; i++) {
        mention named = tiling->origin.mentions.items[i];
        if ((named.tile == culprit || named.tile == other)
            && !ARRAY_PUSH(&marks, (mark){named.at, named.tile == culprit ? '^' : '~'}))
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
