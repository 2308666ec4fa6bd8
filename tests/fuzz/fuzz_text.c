/* Every text form and move lists, detected or demanded with --from. */
#include "base/memory.h"
#include "claims.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    sample input = {(const char *)data, size};
    mondrian_options *options = take_options(&input, " from steps empty rules complete explain ");
    mondrian_tiling *boards[3];
    size_t count = read_boards(input, options, boards, COUNT_OF(boards));
    for (size_t i = 0; i < count; i++)
        claim_all(boards[i], options);
    free_boards(boards, count);
    mondrian_options_free(options);
    return 0;
}
