/* What the library calls while it runs without the GIL. An exception that arises here stays set on
 * the thread, and `succeeded` finds it afterward. */
#include "native.h"

#include <time.h>

/* Taking the GIL from a busy thread costs milliseconds, so it is not done for every write. */
static const double SECONDS_BETWEEN_WATCHES = 0.1;

bool watch(void *callable, const mondrian_progress *progress)
{
    /* Once Python is exiting, asking for the GIL ends this thread, under the solver's workers. */
    if (!Py_IsInitialized())
        return false;
    PyGILState_STATE state = PyGILState_Ensure();
    bool go_on = !PyErr_Occurred() && PyErr_CheckSignals() == 0;
    if (go_on && callable) {
        PyObject *answer = PyObject_CallFunction(callable, "dLL", progress->seconds,
                                                 (long long)progress->best_score,
                                                 (long long)progress->lower_bound);
        go_on = answer && answer != Py_False;
        Py_XDECREF(answer);
    }
    PyGILState_Release(state);
    return go_on;
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

bool destination_open(destination *out, const char *path)
{
    *out = (destination){.last_watch = seconds_now()};
    if (path) {
        mondrian_error error;
        out->file = mondrian_file_new(path, &error);
        return succeeded(out->file, &error);
    }
    out->memory = open_memstream(&out->data, &out->length);
    if (!out->memory)
        PyErr_NoMemory();
    return out->memory != NULL;
}

bool destination_write(void *closure, const void *data, size_t length)
{
    destination *out = closure;
    if (seconds_now() - out->last_watch > SECONDS_BETWEEN_WATCHES) {
        if (!watch(NULL, NULL))
            return false;
        out->last_watch = seconds_now();
    }
    return out->file ? mondrian_file_write(out->file, data, length)
                     : fwrite(data, 1, length, out->memory) == length;
}

static PyObject *close_file(mondrian_file *file, bool ok, mondrian_error *error)
{
    /* After a write to the file has failed, it is the commit that tells why. */
    bool broken = !ok && !PyErr_Occurred() && !mondrian_file_write(file, "", 0);
    ok = ok && !PyErr_Occurred() && PyErr_CheckSignals() == 0;
    if (ok || broken)
        WITHOUT_GIL(ok = mondrian_file_commit(file, error));
    mondrian_file_free(file);
    return succeeded(ok, error) ? PyBytes_FromString("") : NULL;
}

PyObject *destination_close(destination *out, bool ok, mondrian_error *error)
{
    if (out->file)
        return close_file(out->file, ok, error);
    if (fclose(out->memory) != 0 && !PyErr_Occurred())
        PyErr_NoMemory();
    PyObject *bytes =
        succeeded(ok, error) ? PyBytes_FromStringAndSize(out->data, (Py_ssize_t)out->length) : NULL;
    free(out->data);
    return bytes;
}
