/* The run encoder, against zlib's decoder. */
#include "base/random.h"
#include "output/raster/run_deflate.h"
#include "support/testing.h"

#include <zlib.h>

static void assert_inflates_to(run_deflater *stream, buffer *expected)
{
    run_deflate_finish(stream);
    buffer *packed = stream->out.closure;
    uLongf length = expected->length + 1;
    Bytef *actual = allocate(length, 1);
    assert_int_equal(uncompress(actual, &length, (const Bytef *)packed->data, packed->length),
                     Z_OK);
    assert_int_equal(length, expected->length);
    assert_true(memcmp(actual, buffer_text(expected), length) == 0);
    free(actual);
    buffer_release(expected);
    buffer_release(packed);
    free(stream->pending.items);
}

static void add(run_deflater *stream, buffer *expected, const uint8_t *row, size_t length,
                size_t times)
{
    run_deflate(stream, row, length, times);
    while (times-- > 0)
        buffer_append(expected, row, length);
}

static void runs_of_every_length_survive(void **state)
{
    for (size_t period = 1; period <= 4; period++) {
        run_deflater stream = {period, .out = {buffer_write, .closure = &(buffer){0}}};
        buffer expected = {0};
        uint8_t row[600];
        for (size_t i = 0; i < sizeof row; i++)
            row[i] = (uint8_t)(7 + i % period);
        for (size_t length = 1; length <= sizeof row; length++)
            add(&stream, &expected, row, length, 1 + length % 3);
        assert_inflates_to(&stream, &expected);
    }
}

static void noise_over_many_blocks_survives(void **state)
{
    random_source random = {13};
    run_deflater stream = {3, .out = {buffer_write, .closure = &(buffer){0}}};
    buffer expected = {0};
    for (int round = 0; round < 100; round++) {
        uint8_t row[3000];
        for (size_t i = 0; i < sizeof row; i++)
            row[i] = i >= 3 && random_below(&random, 10) < (uint32_t)round % 11
                         ? row[i - 3]
                         : (uint8_t)random_next(&random);
        add(&stream, &expected, row, sizeof row, random_below(&random, 30));
    }
    assert_inflates_to(&stream, &expected);
}

/* Fibonacci frequencies make the deepest Huffman tree, deeper than the format allows. */
static void skewed_frequencies_survive(void **state)
{
    run_deflater stream = {1, .out = {buffer_write, .closure = &(buffer){0}}};
    buffer expected = {0};
    size_t times[2] = {2, 3};
    for (uint8_t byte = 1; byte <= 20; byte++) {
        add(&stream, &expected, &byte, 1, times[byte % 2 == 0]);
        times[byte % 2 == 0] = times[0] + times[1];
    }
    assert_inflates_to(&stream, &expected);
}

/* The checksum of many copies comes from a formula, whose terms are largest here. */
static void long_bright_rows_and_many_copies_survive(void **state)
{
    static uint8_t row[4 * 65535 + 1];
    memset(row, 0xFF, sizeof row);
    run_deflater stream = {4, .out = {buffer_write, .closure = &(buffer){0}}};
    buffer expected = {0};
    add(&stream, &expected, row, sizeof row, 9);
    add(&stream, &expected, row, 130, 65535);
    assert_inflates_to(&stream, &expected);
}

static void nothing_survives(void **state)
{
    assert_inflates_to(&(run_deflater){1, .out = {buffer_write, .closure = &(buffer){0}}},
                       &(buffer){0});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_of_every_length_survive),
        cmocka_unit_test(noise_over_many_blocks_survives),
        cmocka_unit_test(skewed_frequencies_survive),
        cmocka_unit_test(long_bright_rows_and_many_copies_survive),
        cmocka_unit_test(nothing_survives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
