/* Each rule set, on boards that it accepts and boards that it refuses. */
#include "rules/rules.h"
#include "support/boards.h"
#include "support/testing.h"

static mondrian_report *report_on(const char *grid, const char *rules, bool complete)
{
    mondrian_tiling *tiling = tiling_of(grid);
    mondrian_report *report = check_tiling(tiling, rule_set_named(rules), complete, NULL);
    mondrian_tiling_free(tiling);
    assert_non_null(report);
    return report;
}

/* The codes of the faults, each followed by a space. */
static void assert_codes(const char *grid, const char *rules, bool complete, const char *expected)
{
    mondrian_report *report = report_on(grid, rules, complete);
    buffer codes = {0};
    for (size_t i = 0; mondrian_report_diagnostic(report, i); i++)
        buffer_printf(&codes, "%s ", mondrian_report_diagnostic(report, i)->code);
    assert_string_equal(buffer_text(&codes), expected);
    assert_int_equal(mondrian_report_is_valid(report), expected[0] == '\0');
    buffer_release(&codes);
    mondrian_report_free(report);
}

static void mondrian_wants_distinct_rectangles_on_a_square(void **state)
{
    assert_codes("AAB\nAAB\nCCB\n", "mondrian", true, "");
    assert_codes("AA\nAA\n", "mondrian", true, "");
    assert_codes("AAB\nAAB\n", "mondrian", false, "not-square ");
    assert_codes("AAB\nAAB\n", "mondrian-rect", false, "");
    assert_codes("AA\nAB\n", "mondrian", false, "not-rectangle ");
    assert_codes("AAA\nABA\nAAA\n", "mondrian", false, "not-rectangle ");
    assert_codes("A__\n___\n_AA\n", "mondrian", false, "split-label ");
    assert_codes("A_\n_a\n", "mondrian", false, "congruent ");
}

static void turning_makes_a_new_rectangle_only_when_oriented(void **state)
{
    assert_codes("AAB\n__B\n___\n", "mondrian", false, "congruent ");
    assert_codes("AAB\n__B\n___\n", "mondrian-oriented", false, "");
    assert_codes("AA\nBB\n", "mondrian-oriented", false, "congruent ");
}

static void labels_may_repeat_under_the_free_rules(void **state)
{
    assert_codes("ABA\n", "squares", true, "");
    assert_codes("ABB\n", "squares", true, "not-square-tile ");
    assert_codes("AA\nAB\n", "squares", true, "not-square-tile ");
    assert_codes("ABBA\n", "rectangles", true, "");
    assert_codes("AA\nAB\n", "rectangles", true, "not-rectangle ");
    assert_codes("AAA\nABA\nAAA\nBBB\n", "any", true, "");
}

static void empty_cells_are_a_fault_only_when_asked(void **state)
{
    assert_codes("A_\n__\n", "mondrian", false, "");
    assert_codes("A_\n__\n", "mondrian", true, "incomplete ");
}

/* Every set of four cells within 3 × 3 that is one tile; an L is three in a line and one at an end.
 */
static void only_the_eight_ls_are_l_pieces(void **state)
{
    int accepted = 0;
    for (unsigned cells = 0; cells < 512; cells++) {
        char grid[] = "_____\n_____\n_____\n_____\n_____\n";
        int neighbors_of[5] = {0};
        for (int i = 0; i < 9; i++)
            grid[(1 + i / 3) * 6 + 1 + i % 3] = cells >> i & 1 ? '1' : '_';
        bool straight = false;
        for (int at = 7; at < 22; at++) {
            bool across = grid[at - 1] == '1' && grid[at + 1] == '1';
            bool down = grid[at - 6] == '1' && grid[at + 6] == '1';
            straight |= grid[at] == '1' && (across || down);
            neighbors_of[(grid[at - 1] == '1') + (grid[at + 1] == '1') + (grid[at - 6] == '1')
                         + (grid[at + 6] == '1')] += grid[at] == '1';
        }
        bool is_l = __builtin_popcount(cells) == 4 && straight && neighbors_of[1] == 2
                    && neighbors_of[2] == 2;
        mondrian_report *report = report_on(grid, "l-cover", false);
        assert_int_equal(report->valid, is_l || cells == 0);
        accepted += is_l;
        mondrian_report_free(report);
    }
    assert_int_equal(accepted, 16);
}

static void an_l_cover_is_numbered_and_leaves_the_corners(void **state)
{
    assert_codes("_111\n_1__\n____\n____\n", "l-cover", false, "covered-corner ");
    assert_codes("____\n222_\n2___\n____\n", "l-cover", false, "bad-number ");
    assert_codes("____\n111_\n1___\n____\n", "l-cover", true, "incomplete ");
}

static void assert_hint(const char *grid, const char *expected)
{
    mondrian_report *report = report_on(grid, "mondrian", false);
    size_t last = report->diagnostics.listed.count - 1;
    assert_contains(mondrian_report_diagnostic(report, last)->hint, expected);
    mondrian_report_free(report);
}

static void a_hint_names_the_strictest_rules_that_accept(void **state)
{
    assert_hint("AAB\nAAB\n", "--rules mondrian-rect ");
    assert_hint("AAB\n__B\n___\n", "--rules mondrian-oriented ");
    assert_hint("AB\nBA\n", "--rules squares ");
    assert_hint("AA\nBB\n", "--rules rectangles ");
    assert_hint("0__0\n111_\n1___\n0__0\n", "--rules l-cover ");
    assert_hint("AA\nAB\n", "--rules any ");
}

static void a_fault_points_at_the_later_tile(void **state)
{
    mondrian_report *report = report_on("AAC\n__C\nB__\n", "mondrian", false);
    const mondrian_diagnostic *first = mondrian_report_diagnostic(report, 0);
    assert_string_equal(first->message, "C (2 × 1) is congruent to A (1 × 2)");
    assert_int_equal(first->line, 1);
    assert_int_equal(first->column, 3);
    mondrian_report_free(report);
}

static void a_long_list_of_faults_is_cut_and_counted(void **state)
{
    mondrian_report *report = report_on("abcdefghijklmnopqrstuvwxyz\n", "mondrian-rect", false);
    assert_non_null(mondrian_report_diagnostic(report, MAX_DIAGNOSTICS - 1));
    assert_null(mondrian_report_diagnostic(report, MAX_DIAGNOSTICS));
    assert_int_equal(mondrian_report_omitted(report), 25 - MAX_DIAGNOSTICS);
    mondrian_report_free(report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mondrian_wants_distinct_rectangles_on_a_square),
        cmocka_unit_test(turning_makes_a_new_rectangle_only_when_oriented),
        cmocka_unit_test(labels_may_repeat_under_the_free_rules),
        cmocka_unit_test(empty_cells_are_a_fault_only_when_asked),
        cmocka_unit_test(only_the_eight_ls_are_l_pieces),
        cmocka_unit_test(an_l_cover_is_numbered_and_leaves_the_corners),
        cmocka_unit_test(a_hint_names_the_strictest_rules_that_accept),
        cmocka_unit_test(a_fault_points_at_the_later_tile),
        cmocka_unit_test(a_long_list_of_faults_is_cut_and_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
