/* Patterns for file names and titles. The input's lines are a pattern, the name of an input file,
 * and a board with its title. The names are only looked at; no file is opened. */
#include "base/utf8.h"
#include "claims.h"
#include "facts/fields.h"

#include <string.h>

static bool is_dots(const char *part, size_t length)
{
    return length <= 2 && strspn(part, ".") >= length;
}

/* With harmless values the name has the shape that the pattern's author meant. Other values give
 * as many folders, and make none of its parts hidden, empty, `.` or `..`. */
static void claim_same_shape(const char *name, const char *meant)
{
    for (;; name++, meant++) {
        size_t length = strcspn(name, "/");
        size_t meant_length = strcspn(meant, "/");
        CLAIM(is_dots(name, length) == is_dots(meant, meant_length));
        CLAIM((*name == '.') == (*meant == '.'));
        name += length;
        meant += meant_length;
        CLAIM(*name == *meant);
        if (*name == '\0')
            return;
    }
}

static void claim_stays_in_folder(const char *pattern, const mondrian_facts *values)
{
    mondrian_tiling *harmless = mondrian_tiling_parse("# title\nAB\n", NULL);
    CLAIM(harmless);
    mondrian_error error;
    char *meant = expand_file_name(pattern, &(mondrian_facts){harmless, "name", .index = 1}, NULL);
    char *name = expand_file_name(pattern, values, &error);
    CLAIM(!name == !meant);
    if (name) {
        claim_same_shape(name, meant);
        CLAIM(is_printable(name) || !is_printable(meant));
    } else {
        claim_error(&error, MONDRIAN_MISUSE);
    }
    free(name);
    free(meant);
    mondrian_tiling_free(harmless);
}

static void claim_fit_for_title(const char *pattern, const mondrian_facts *values)
{
    char *clean = utf8_clean_copy(pattern, strlen(pattern));
    CLAIM(clean);
    buffer title = {0};
    expand_text(clean, values, &title);
    CLAIM(is_printable(buffer_text(&title)));
    CLAIM(strpbrk(clean, "{}") || strcmp(buffer_text(&title), clean) == 0);
    buffer_release(&title);
    free(clean);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    sample input = {(const char *)data, size};
    char *pattern = sample_line(&input);
    char *name = sample_line(&input);
    mondrian_tiling *board;
    read_boards(input, NULL, &board, 1);
    mondrian_facts values = {board, name, .index = (long)size};
    claim_stays_in_folder(pattern, &values);
    claim_fit_for_title(pattern, &values);
    mondrian_error error;
    if (!mondrian_facts_test(&values, pattern, &(bool){false}, &error))
        claim_error(&error, MONDRIAN_MISUSE);
    mondrian_tiling_free(board);
    free(name);
    free(pattern);
    return 0;
}
