/* The linker's --wrap sends the library's allocations here. Those of cairo, pango and the other
 * shared libraries pass by. */
#include "starving.h"

#include <stdatomic.h>
#include <stdio.h>

typedef struct failing_span {
    size_t first; /* allocations count from 1 */
    size_t last;
} failing_span;

static failing_span refused;
static atomic_size_t requests;
static atomic_long live_blocks;
static size_t tally;

static bool grant(void)
{
    size_t number = ++requests;
    return number < refused.first || number > refused.last;
}

static void *count_block(void *block)
{
    live_blocks += block != NULL;
    return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_malloc(size_t bytes);
void *__real_calloc(size_t count, size_t bytes);
void *__real_realloc(void *block, size_t bytes);
void __real_free(void *block);

void *__wrap_malloc(size_t bytes)
{
    return grant() ? count_block(__real_malloc(bytes)) : NULL;
}

void *__wrap_calloc(size_t count, size_t bytes)
{
    return grant() ? count_block(__real_calloc(count, bytes)) : NULL;
}

void *__wrap_realloc(void *block, size_t bytes)
{
    if (!block)
        return __wrap_malloc(bytes);
    return grant() ? __real_realloc(block, bytes) : NULL;
}

void __wrap_free(void *block)
{
    live_blocks -= block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

bool note_bytes(void *seen, const void *data, size_t length)
{
    uint64_t *hash = &((outcome *)seen)->hash;
    for (size_t i = 0; i < length; i++)
        *hash = (*hash ^ ((const unsigned char *)data)[i]) * 0x100000001B3;
    return true;
}

void note_text(outcome *seen, const char *text)
{
    note_bytes(seen, text ? text : "\xFF", text ? strlen(text) + 1 : 1);
}

void note_number(outcome *seen, int64_t number)
{
    note_bytes(seen, &number, sizeof number);
}

void note_tiling(outcome *seen, const mondrian_tiling *tiling)
{
    note_number(seen, mondrian_tiling_rows(tiling));
    note_number(seen, mondrian_tiling_columns(tiling));
    note_number(seen, mondrian_tiling_line(tiling));
    note_text(seen, mondrian_tiling_title(tiling));
    for (size_t i = 0; i < mondrian_tiling_tile_count(tiling); i++) {
        mondrian_tile tile = mondrian_tiling_tile(tiling, i);
        note_text(seen, tile.label);
        note_bytes(seen, &tile.box, sizeof tile.box);
        note_number(seen, tile.area);
    }
}

static outcome run_during(failing_span span, const char *name, work *run, const void *input)
{
    outcome seen = {.hash = 1};
    long blocks_before = live_blocks;
    requests = 0;
    refused = span;
    bool ok = run(input, &seen);
    refused = (failing_span){0};
    if (live_blocks != blocks_before)
        fail_msg("%s: %ld blocks leak when allocation %zu fails", name, live_blocks - blocks_before,
                 span.first);
    if (!ok && seen.error.status == MONDRIAN_OK)
        fail_msg("%s: no error is set when allocation %zu fails", name, span.first);
    if (ok)
        seen.error = (mondrian_error){0};
    return seen;
}

static void assert_copes(failing_span span, const char *name, work *run, const void *input,
                         const outcome *usual)
{
    outcome seen = run_during(span, name, run, input);
    bool same = seen.hash == usual->hash && seen.error.status == usual->error.status
                && strcmp(seen.error.message, usual->error.message) == 0;
    if (!same && seen.error.status != MONDRIAN_NO_MEMORY)
        fail_msg("%s: the result changes when allocation %zu%s fails: %s", name, span.first,
                 span.last > span.first ? " and each after it" : "",
                 seen.error.status == MONDRIAN_OK ? "no error" : seen.error.message);
}

void assert_survives(const char *name, work *run, const void *input, mondrian_status expected)
{
    outcome usual = run_during((failing_span){0}, name, run, input);
    if (usual.error.status != expected)
        fail_msg("%s: status %d with memory to spare: %s", name, usual.error.status,
                 usual.error.message);
    size_t count = requests;
    assert_true(count > 0);
    for (size_t number = 1; number <= count; number++) {
        assert_copes((failing_span){number, number}, name, run, input, &usual);
        assert_copes((failing_span){number, SIZE_MAX}, name, run, input, &usual);
    }
    tally += count;
}

int print_tally(void **state)
{
    print_message("%zu allocations failed in turn\n", tally);
    return 0;
}

mondrian_options *options_of(const char *words)
{
    mondrian_options *options = mondrian_options_new();
    assert_non_null(options);
    char word[200];
    for (int length; sscanf(words, "%199s%n", word, &length) == 1; words += length) {
        char *value = strchr(word, '=');
        if (value)
            *value++ = '\0';
        mondrian_error error;
        if (!mondrian_options_set(options, word, value, &error))
            fail_msg("%s", error.message);
    }
    return options;
}
