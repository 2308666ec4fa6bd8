/* What the library calls while it runs without the GIL. An exception that arises here stays set on
 * the thread, and `succeeded` finds it afterward. */
#include "native.h"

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

bool collect(void *closure, const void *data, size_t length)
{
    collector *out = closure;
    if (!out->stream)
        out->stream = open_memstream(&out->data, &out->length);
    return out->stream && fwrite(data, 1, length, out->stream) == length;
}

PyObject *collected(collector *out, bool ok, const mondrian_error *error)
{
    if (out->stream && fclose(out->stream) != 0 && !PyErr_Occurred())
        PyErr_NoMemory();
    PyObject *bytes =
        succeeded(ok, error) ? PyBytes_FromStringAndSize(out->data, (Py_ssize_t)out->length) : NULL;
    free(out->data);
    return bytes;
}
