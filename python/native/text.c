/* Reading, checking and writing. */
#include "native.h"

/* Calls a function such as a binary file's read1. */
static bool read_through(void *callable, void *data, size_t capacity, size_t *length)
{
    PyGILState_STATE state = PyGILState_Ensure();
    PyObject *bytes = !PyErr_Occurred() && PyErr_CheckSignals() == 0
                          ? PyObject_CallFunction(callable, "n", (Py_ssize_t)capacity)
                          : NULL;
    Py_ssize_t count = bytes ? PyBytes_Size(bytes) : -1;
    bool ok = count >= 0 && (size_t)count <= capacity;
    if (ok) {
        *length = (size_t)count;
        memcpy(data, PyBytes_AsString(bytes), *length);
    }
    Py_XDECREF(bytes);
    PyGILState_Release(state);
    return ok;
}

static PyObject *reader_new(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *read;
    const mondrian_options *options;
    if (!PyArg_ParseTuple(arguments, "OO&", &read, as_options, &options))
        return NULL;
    mondrian_error error;
    mondrian_reader *reader = mondrian_reader_from_callback(read_through, read, options, &error);
    return keeping(wrap_reader(reader, &error), read);
}

static PyObject *reader_next(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    mondrian_reader *reader;
    if (!PyArg_ParseTuple(arguments, "O&", as_reader, &reader))
        return NULL;
    mondrian_error error;
    mondrian_tiling *tiling;
    WITHOUT_GIL(tiling = mondrian_reader_next(reader, &error));
    bool ended = !tiling && error.status == MONDRIAN_OK && !PyErr_Occurred();
    return ended ? Py_BuildValue("") : wrap_tiling(tiling, &error);
}

static PyObject *build_report(const mondrian_report *report)
{
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && mondrian_report_diagnostic(report, i); i++)
        append(&list, build_diagnostic(mondrian_report_diagnostic(report, i)));
    return Py_BuildValue("sNNNNn", mondrian_report_rules(report),
                         PyBool_FromLong(mondrian_report_is_readable(report)),
                         PyBool_FromLong(mondrian_report_is_valid(report)),
                         PyBool_FromLong(mondrian_report_is_complete(report)), list,
                         (Py_ssize_t)mondrian_report_omitted(report));
}

static PyObject *check(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_tiling *tiling;
    const mondrian_options *options;
    if (!PyArg_ParseTuple(arguments, "O&O&", as_tiling, &tiling, as_options, &options))
        return NULL;
    mondrian_error error;
    mondrian_report *report;
    WITHOUT_GIL(report = mondrian_check(tiling, options, &error));
    PyObject *answer = succeeded(report, &error) ? build_report(report) : NULL;
    mondrian_report_free(report);
    return answer;
}

static PyObject *write_text(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_tiling *tiling;
    const mondrian_options *options;
    destination out;
    if (!PyArg_ParseTuple(arguments, "O&O&", as_tiling, &tiling, as_options, &options)
        || !destination_open(&out, NULL))
        return NULL;
    mondrian_error error;
    bool ok;
    WITHOUT_GIL(ok = mondrian_tiling_write(tiling, options, destination_write, &out, &error));
    return destination_close(&out, ok, &error);
}

PyMethodDef text_functions[] = {
    FUNCTION(reader_new), FUNCTION(reader_next), FUNCTION(check), FUNCTION(write_text), {0},
};
