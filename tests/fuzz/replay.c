/* Runs a target on the files that it is given, where there is no libFuzzer. */
#include "sample.h"

int main(int count, char **paths)
{
    CLAIM(count > 1);
    for (int i = 1; i < count; i++) {
        fprintf(stderr, "%s\n", paths[i]);
        buffer bytes = load_sample(paths[i]);
        LLVMFuzzerTestOneInput((const uint8_t *)buffer_text(&bytes), bytes.length);
        buffer_release(&bytes);
    }
    return 0;
}
