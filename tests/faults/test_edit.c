/* Adding and removing a tile while memory runs out. */
#include "starving.h"

#include <mondrian/edit.h>

static bool add_and_remove(const void *tiling, outcome *seen)
{
    mondrian_tiling *more =
        mondrian_tiling_add(tiling, (mondrian_rect){2, 0, 1, 2}, NULL, NULL, &seen->error);
    mondrian_tiling *fewer = more ? mondrian_tiling_remove(more, 0, &seen->error) : NULL;
    bool ok = fewer != NULL;
    if (ok)
        note_tiling(seen, fewer);
    mondrian_tiling_free(more);
    mondrian_tiling_free(fewer);
    return ok;
}

static void editing(void **state)
{
    mondrian_tiling *tiling = mondrian_tiling_parse("# Title\nAAB\nAAB\n__B\n", NULL);
    assert_survives("edit", add_and_remove, tiling, MONDRIAN_OK);
    mondrian_tiling_free(tiling);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(editing)};
    return cmocka_run_group_tests(tests, NULL, print_tally);
}
