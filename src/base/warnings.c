#include "base/warnings.h"

#include <string.h>

void warn_once(diagnostics *list, const char *code, const char *format, ...)
{
    for (size_t i = 0; i < list->listed.count; i++)
        if (strcmp(list->listed.items[i].shown.code, code) == 0)
            return;
    va_list arguments;
    va_start(arguments, format);
    vdiagnose(list, &(fault){.code = code, .is_warning = true}, format, arguments);
    va_end(arguments);
}

const mondrian_diagnostic *warning_at(const diagnostics *list, size_t index)
{
    return index < list->listed.count ? &list->listed.items[index].shown : NULL;
}
