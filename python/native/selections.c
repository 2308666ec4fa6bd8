/* Selections, and the documents that draw them. */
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

/* The fields are those of Source in _selection.py. */
static bool add_source(mondrian_selection *selection, PyObject *fields)
{
    mondrian_source source = {0};
    PyObject *what;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(fields, "OO&O&lO&z#", &what, as_text, &source.name, as_text,
                          &source.folder, &source.index, as_text, &source.rules, &source.colors,
                          &length))
        return false;
    if (PyCallable_Check(what)) {
        source.read = read_through;
        source.closure = what;
    } else if (!(PyBytes_Check(what) ? as_text(what, &source.path)
                                     : as_tiling(what, &source.tiling))) {
        return false;
    }
    mondrian_error error = {MONDRIAN_MISUSE, "misuse", .message = "give each tile one color"};
    size_t tiles = source.tiling ? mondrian_tiling_tile_count(source.tiling) : 0;
    bool ok = !source.colors || (size_t)length == tiles * sizeof *source.colors;
    if (ok && source.path) /* a folder may take long to list */
        WITHOUT_GIL(ok = mondrian_selection_add(selection, &source, &error));
    else if (ok)
        ok = mondrian_selection_add(selection, &source, &error);
    return succeeded(ok, &error);
}

static PyObject *selection_new(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *sources;
    const mondrian_options *options;
    if (!PyArg_ParseTuple(arguments, "O!O&", &PyTuple_Type, &sources, as_options, &options))
        return NULL;
    mondrian_error error;
    mondrian_selection *selection = mondrian_selection_new(options, MONDRIAN_WITH_TILES, &error);
    PyObject *capsule = keeping(wrap_selection(selection, &error), sources);
    for (Py_ssize_t i = 0; capsule && i < PyTuple_Size(sources); i++)
        if (!add_source(selection, PyTuple_GetItem(sources, i)))
            Py_CLEAR(capsule);
    return capsule;
}

/* The fields are those of Entry in _selection.py. */
static PyObject *build_entry(const mondrian_entry *entry)
{
    const mondrian_facts *facts = &entry->facts;
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && mondrian_entry_diagnostic(entry, i); i++)
        append(&list, build_diagnostic(mondrian_entry_diagnostic(entry, i)));
    if (!list)
        return NULL;
    PyObject *tiling = facts->tiling && entry->selected
                           ? wrap_tiling(mondrian_tiling_ref(facts->tiling), NULL)
                           : Py_BuildValue("");
    bool refused = entry->fate == MONDRIAN_FATE_REFUSED || entry->fate == MONDRIAN_FATE_FAILED;
    bool breaks_rules = facts->report && mondrian_report_is_readable(facts->report)
                        && !mondrian_report_is_valid(facts->report);
    return Py_BuildValue("NyyylNNN", tiling, entry->path, facts->name, facts->folder, facts->index,
                         PyBool_FromLong(refused), PyBool_FromLong(breaks_rules), list);
}

static PyObject *selection_next(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    mondrian_selection *selection;
    if (!PyArg_ParseTuple(arguments, "O&", as_selection, &selection))
        return NULL;
    mondrian_error error;
    const mondrian_entry *entry;
    WITHOUT_GIL(entry = mondrian_selection_next(selection, &error));
    if (!succeeded(entry || error.status == MONDRIAN_OK, &error))
        return NULL;
    return entry ? build_entry(entry) : Py_BuildValue("");
}

typedef struct listener {
    collector out; /* first, so that `collect` can share the closure */
    PyObject *callable;
} listener;

static bool tell_entry(void *callable, const void *entry)
{
    PyObject *answer = PyObject_CallFunction(callable, "(N)", build_entry(entry));
    bool go_on = answer != NULL;
    Py_XDECREF(answer);
    return go_on;
}

/* Only an entry that has something to say is worth taking the GIL for. */
static bool pass_entry(void *closure, const mondrian_entry *entry)
{
    return !mondrian_entry_diagnostic(entry, 0)
           || call_with_gil(tell_entry, ((listener *)closure)->callable, entry);
}

static PyObject *write_document(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    mondrian_selection *selection;
    listener caller = {0};
    mondrian_document document = {.on_entry = pass_entry, .closure = &caller};
    int sheet;
    if (!PyArg_ParseTuple(arguments, "O&O&pO", as_selection, &selection, as_text, &document.path,
                          &sheet, &caller.callable))
        return NULL;
    document.sheet = sheet;
    document.write = document.path ? NULL : collect;
    mondrian_error error;
    bool ok;
    WITHOUT_GIL(ok = mondrian_document_write(&document, selection, &error));
    return collected(&caller.out, ok, &error);
}

PyMethodDef selection_functions[] = {
    FUNCTION(selection_new), FUNCTION(selection_next), FUNCTION(write_document), {0}};
