#include "output/output.h"

#include <dlfcn.h>

bool load_functions(const char *library, const char *purpose, const wanted_function *wanted,
                    size_t count, mondrian_error *error)
{
    /* A C++ runtime, for one, does not unload cleanly. */
    void *handle = dlopen(library, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    void *found = handle;
    for (size_t i = 0; found && i < count; i++) {
        found = dlsym(handle, wanted[i].name);
        /* ISO C has no cast from an object pointer to a function pointer. */
        memcpy(wanted[i].pointer, &found, sizeof found);
    }
    if (!found)
        set_error(error, MONDRIAN_IO_ERROR, "io", "%s needs %s: %s", purpose, library, dlerror());
    if (handle)
        dlclose(handle);
    return found != NULL;
}
