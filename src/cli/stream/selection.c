#include "cli/stream/selection.h"

#include "cli/console/messages.h"

#include <string.h>

selection selection_new(const invocation *call, const char *order)
{
    selection fresh = {&call->asked,
                       call->options,
                       call->options,
                       order && strcmp(order, "input") != 0 ? order : NULL,
                       .unique = given(call, "unique"),
                       .best = given(call, "best"),
                       .explains = given(call, "explain")};
    fresh.needs_order = fresh.unique || fresh.best || fresh.order || call->asked.limit > 0;
    return fresh;
}

bool select_by_place(selection *chooser, board_task *task)
{
    const criteria *asked = chooser->asked;
    if (!task->tiling)
        return true;
    task->elsewhere = asked->shards > 0 && (task->place - 1) % asked->shards != asked->shard - 1;
    bool picked = asked->pick_count == 0
                  || (chooser->next_pick < asked->pick_count
                      && asked->picks[chooser->next_pick].first <= task->place);
    while (chooser->next_pick < asked->pick_count
           && asked->picks[chooser->next_pick].last <= task->place)
        chooser->next_pick++;
    return picked && (!task->elsewhere || chooser->needs_order);
}

static bool passes_tests(const criteria *asked, const board_task *task, bool of_colors)
{
    mondrian_facts facts = facts_of(task);
    bool holds = true;
    for (size_t i = 0; holds && i < asked->test_count; i++)
        if ((strstr(asked->tests[i], "colors") != NULL) == of_colors)
            mondrian_facts_test(&facts, asked->tests[i], &holds, NULL);
    return holds;
}

static verdict apply_tests(const selection *chooser, board_task *task)
{
    const criteria *asked = chooser->asked;
    if (asked->test_count > 0 && !mondrian_report_is_readable(task->report))
        return UNFIT;
    if (!passes_tests(asked, task, false))
        return LEFT_OUT;
    if (!asked->tests_colors)
        return SELECTED;
    if (!task->accepted || !make_coloring(chooser->options, task))
        return UNFIT;
    return passes_tests(asked, task, true) ? SELECTED : LEFT_OUT;
}

void examine(const selection *chooser, board_task *task)
{
    task->report = task->tiling ? mondrian_check(task->tiling, chooser->rules, &task->error) : NULL;
    if (!task->report)
        return;
    bool valid = mondrian_report_is_valid(task->report);
    task->accepted = valid
                     || (chooser->explains && mondrian_tiling_rows(task->tiling) > 0
                         && mondrian_tiling_columns(task->tiling) > 0);
    task->verdict = apply_tests(chooser, task);
    if (valid && chooser->unique && task->verdict == SELECTED)
        mondrian_tiling_fingerprint(task->tiling, &task->fingerprint, &task->error);
}

static void drop_repeat(selection *chooser, board_task *task)
{
    insertion added = key_set_add(&chooser->seen, task->fingerprint);
    if (added == KEY_PRESENT)
        task->verdict = REPEATED;
    else if (added == KEY_NO_MEMORY)
        raise_no_memory(&task->error);
}

static void keep_best(selection *chooser, board_task *task)
{
    if (!mondrian_report_is_valid(task->report))
        task->verdict = UNFIT;
    else if (!mondrian_report_is_complete(task->report))
        task->verdict = LEFT_OUT;
    else
        hold_if_best(&chooser->held, task);
}

void select_in_order(selection *chooser, board_task *task)
{
    if (!is_listed(task) || task->error.status != MONDRIAN_OK)
        return;
    if (chooser->unique && mondrian_report_is_valid(task->report))
        drop_repeat(chooser, task);
    if (task->verdict != SELECTED)
        return;
    if (chooser->best) {
        keep_best(chooser, task);
        return;
    }
    chooser->passed++;
    if (chooser->order && is_wanted(task) && !task->elsewhere)
        hold_board(&chooser->held, task);
}

bool stops_at_limit(const selection *chooser)
{
    return chooser->asked->limit > 0 && !chooser->best;
}

bool is_satisfied(const selection *chooser)
{
    const criteria *asked = chooser->asked;
    return (asked->pick_count > 0 && chooser->next_pick == asked->pick_count)
           || (stops_at_limit(chooser) && chooser->passed == asked->limit);
}

void finish_selection(selection *chooser)
{
    held_boards *held = &chooser->held;
    sort_held(held, NULL);
    for (size_t i = (size_t)chooser->asked->limit; chooser->asked->limit > 0 && i < held->count;
         i++)
        held->tasks[i]->verdict = LEFT_OUT;
    if (chooser->order)
        sort_held(held, chooser->order);
}

void selection_release(selection *chooser)
{
    key_set_release(&chooser->seen);
    held_boards_release(&chooser->held);
}
