/* What the files of mondrian._native share. The module passes the library's objects to Python as
 * capsules, and all else as plain values; mondrian/_native.pyi describes it. */
#ifndef NATIVE_H
#define NATIVE_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <mondrian/mondrian.h>

/* Lets other threads run meanwhile. */
#define WITHOUT_GIL(statement)                                                                     \
    do {                                                                                           \
        PyThreadState *paused = PyEval_SaveThread();                                               \
        statement;                                                                                 \
        PyEval_RestoreThread(paused);                                                              \
    } while (0)

/* A row of a table of functions. */
#define FUNCTION(name)                                                                             \
    {                                                                                              \
#name, name, METH_VARARGS, NULL                                                            \
    }

extern PyMethodDef option_functions[], tiling_functions[], text_functions[], search_functions[],
    board_functions[], selection_functions[];

/* Whether a call worked, and no callback raised an exception meanwhile. If not, one is set. */
bool succeeded(bool ok, const mondrian_error *error);

/* For each kind of object, wrap_KIND takes what a call of the library returned, and gives a capsule
 * that frees it, or raises. as_KIND is the "O&" converter that gets it back. */
#define DECLARE_CAPSULE(kind)                                                                      \
    PyObject *wrap_##kind(mondrian_##kind *object, const mondrian_error *error);                   \
    int as_##kind(PyObject *capsule, void *object_address);
DECLARE_CAPSULE(options)
DECLARE_CAPSULE(tiling)
DECLARE_CAPSULE(selection)
DECLARE_CAPSULE(board)

/* Makes a capsule keep another object alive. NULL passes through. */
PyObject *keeping(PyObject *capsule, PyObject *other);

/* Converters for "O&". A number past the range of an int is past the library's limits too, so it
 * becomes the nearest int, for the library to refuse. */
int as_int(PyObject *number, void *int_address);
int as_text(PyObject *bytes_or_none, void *string_address);

/* Appends an item to a list, and takes the reference. On any failure, the list becomes NULL. */
void append(PyObject **list, PyObject *item);

/* A str, or None for NULL. A malformed byte raises nothing. */
PyObject *build_text(const char *text);
/* An int, or None for MONDRIAN_NONE. */
PyObject *build_number(int64_t number);
PyObject *build_rect(mondrian_rect box);
PyObject *build_indexes(const uint32_t *indexes, size_t count);
PyObject *build_diagnostic(const mondrian_diagnostic *diagnostic);

/* Makes a call into Python from a callback of the library, unless an exception is pending. */
bool call_with_gil(bool (*call)(void *closure, const void *argument), void *closure,
                   const void *argument);

/* A mondrian_progress_fn that runs Python's signal handlers, and ends the work when one raises, as
 * that of Ctrl-C does. Its closure is NULL, or a callable for the progress that may raise too. */
bool watch(void *callable, const mondrian_progress *progress);

/* Bytes that the library writes, without the GIL. Zeroed, there are none. */
typedef struct collector {
    FILE *stream;
    char *data;
    size_t length;
} collector;

/* A mondrian_write_fn. */
bool collect(void *collector, const void *data, size_t length);

/* Takes the outcome of the writing, and releases the collector. Returns the bytes, or raises. */
PyObject *collected(collector *out, bool ok, const mondrian_error *error);

#endif
