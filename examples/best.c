/* Draws the best board of each size in some files or folders as the sheet best.pdf. */
#include <mondrian/mondrian.h>

static bool tell_faults(void *closure, const mondrian_entry *entry)
{
    const mondrian_diagnostic *each;
    for (size_t i = 0; (each = mondrian_entry_diagnostic(entry, i)); i++)
        fprintf(closure, "%s:%ld: %s\n", entry->path ? entry->path : "best", each->line,
                each->message);
    return true;
}

int main(int count, char **paths)
{
    mondrian_error error = {.message = "out of memory"};
    mondrian_options *options = mondrian_options_new();
    mondrian_selection *boards = NULL;
    if (options && mondrian_options_set(options, "best", NULL, &error)
        && mondrian_options_set(options, "sort", "size", &error))
        boards = mondrian_selection_new(options, MONDRIAN_WITH_TILES, &error);
    bool ok = boards != NULL;
    for (int i = 1; ok && i < count; i++)
        ok = mondrian_selection_add(boards, &(mondrian_source){.path = paths[i]}, &error);
    mondrian_document sheet = {"best.pdf", .sheet = true, .on_entry = tell_faults,
                               .closure = stderr};
    ok = ok && mondrian_document_write(&sheet, boards, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    mondrian_selection_free(boards);
    mondrian_options_free(options);
    return ok ? 0 : 1;
}
