/* Reads a board from a string, and draws it as a poster into poster.pdf. */
#include <mondrian/mondrian.h>

int main(void)
{
    mondrian_error error = {.message = "out of memory"};
    mondrian_tiling *tiling = mondrian_tiling_parse("AAB\nAAB\nCCB\n", &error);
    mondrian_options *options = mondrian_options_new();
    bool ok = tiling && options && mondrian_options_set(options, "poster", NULL, &error)
              && mondrian_options_set(options, "paper", "A2", &error)
              && mondrian_render_file(tiling, options, "poster.pdf", &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    mondrian_options_free(options);
    mondrian_tiling_free(tiling);
    return ok ? 0 : 1;
}
