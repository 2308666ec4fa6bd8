/* What the library calls while it runs without the GIL. An exception that arises here stays set on
 * the thread, and `succeeded` finds it afterward. */
#include "native.h"

#include <pthread.h>
#include <unistd.h>

static void wait_for_exit(void *unused)
{
    (void)unused;
    for (;;)
        pause();
}

/* A Python that is exiting ends any other thread that wants the GIL. The library's workers still
 * use that thread's stack, so it waits here for the process to end. */
bool call_with_gil(bool (*call)(void *closure, const void *argument), void *closure,
                   const void *argument)
{
    if (!Py_IsInitialized())
        return false;
    volatile bool go_on = false;
    pthread_cleanup_push(wait_for_exit, NULL);
    PyGILState_STATE state = PyGILState_Ensure();
    go_on = !PyErr_Occurred() && call(closure, argument);
    PyGILState_Release(state);
    pthread_cleanup_pop(0);
    return go_on;
}

static bool tell_progress(void *callable, const void *argument)
{
    const mondrian_progress *progress = argument;
    bool go_on = PyErr_CheckSignals() == 0;
    if (go_on && callable) {
        PyObject *answer = PyObject_CallFunction(callable, "dLL", progress->seconds,
                                                 (long long)progress->best_score,
                                                 (long long)progress->lower_bound);
        go_on = answer && answer != Py_False;
        Py_XDECREF(answer);
    }
    return go_on;
}

bool watch(void *callable, const mondrian_progress *progress)
{
    return call_with_gil(tell_progress, callable, progress);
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
