/* How the proof and the search share the time. */
#include "solve/mondrian/proof/share.h"
#include "support/testing.h"

#include <math.h>

static void a_proof_that_may_end_gets_nearly_all(void **state)
{
    assert_true(share_rate(0, 1, 10) < 0.05);
    assert_true(share_rate(9, 1, 10) < 0.05);
    assert_true(share_rate(60, 3, INFINITY) < 0.05);
}

/* At side 50 the search stays at 15, and the proof ends at 13. */
static void a_board_two_above_the_optimum_does_not_starve_the_proof(void **state)
{
    assert_true(share_rate(100, 3, 300) < 0.25);
}

static void a_hopeless_proof_gets_a_little(void **state)
{
    assert_in_range(lround(share_rate(0.01, 80, 10)), 20, 50);
    assert_in_range(lround(share_rate(0.01, 10000, INFINITY)), 20, 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_proof_that_may_end_gets_nearly_all),
        cmocka_unit_test(a_board_two_above_the_optimum_does_not_starve_the_proof),
        cmocka_unit_test(a_hopeless_proof_gets_a_little),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
