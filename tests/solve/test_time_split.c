/* How the proof and the search share the time. */
#include "solve/mondrian/proof/proof.h"
#include "support/testing.h"

#include <math.h>

static void a_proof_that_may_end_soon_gets_nearly_all(void **state)
{
    assert_true(search_seconds_earned(0, 1, 10) < 0.05);
    assert_true(search_seconds_earned(10, 2, INFINITY) < 0.05);
}

static void a_proof_that_may_just_end_in_time_gets_half(void **state)
{
    assert_true(search_seconds_earned(10, 1, 10) == 1);
    assert_true(search_seconds_earned(10, 3, 160) == 1);
}

static void a_hopeless_proof_gets_a_little(void **state)
{
    assert_in_range(lround(search_seconds_earned(0.01, 80, 10)), 20, 50);
    assert_in_range(lround(search_seconds_earned(0.01, 10000, INFINITY)), 20, 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_proof_that_may_end_soon_gets_nearly_all),
        cmocka_unit_test(a_proof_that_may_just_end_in_time_gets_half),
        cmocka_unit_test(a_hopeless_proof_gets_a_little),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
