/* Errors, capsules and plain values, between C and Python. */
#include "native.h"

bool succeeded(bool ok, const mondrian_error *error)
{
    if (ok || PyErr_Occurred())
        return !PyErr_Occurred();
    PyObject *module = PyImport_ImportModule("mondrian._errors");
    PyObject *raised =
        module ? PyObject_CallMethod(module, "Error", "Nsll", build_text(error->message),
                                     error->code, error->line, error->column)
               : NULL;
    if (raised)
        PyErr_SetObject((PyObject *)Py_TYPE(raised), raised);
    Py_XDECREF(raised);
    Py_XDECREF(module);
    return false;
}

static void release_kept(PyObject *capsule)
{
    Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

#define DEFINE_CAPSULE(kind)                                                                       \
    static void free_##kind(PyObject *capsule)                                                     \
    {                                                                                              \
        mondrian_##kind##_free(PyCapsule_GetPointer(capsule, "mondrian_" #kind));                  \
        release_kept(capsule);                                                                     \
    }                                                                                              \
    PyObject *wrap_##kind(mondrian_##kind *object, const mondrian_error *error)                    \
    {                                                                                              \
        PyObject *capsule = succeeded(object, error)                                               \
                                ? PyCapsule_New(object, "mondrian_" #kind, free_##kind)            \
                                : NULL;                                                            \
        if (!capsule)                                                                              \
            mondrian_##kind##_free(object);                                                        \
        return capsule;                                                                            \
    }                                                                                              \
    int as_##kind(PyObject *capsule, void *object_address)                                         \
    {                                                                                              \
        mondrian_##kind *object = PyCapsule_GetPointer(capsule, "mondrian_" #kind);                \
        *(mondrian_##kind **)object_address = object;                                              \
        return object != NULL;                                                                     \
    }
DEFINE_CAPSULE(options)
DEFINE_CAPSULE(tiling)
DEFINE_CAPSULE(selection)
DEFINE_CAPSULE(board)

PyObject *keeping(PyObject *capsule, PyObject *other)
{
    if (capsule) {
        Py_INCREF(other);
        PyCapsule_SetContext(capsule, other);
    }
    return capsule;
}

int as_int(PyObject *number, void *int_address)
{
    Py_ssize_t value = PyNumber_AsSsize_t(number, NULL);
    *(int *)int_address = value > INT_MAX ? INT_MAX : value < INT_MIN ? INT_MIN : (int)value;
    return !PyErr_Occurred();
}

int as_text(PyObject *bytes_or_none, void *string_address)
{
    *(const char **)string_address = NULL;
    return bytes_or_none == Py_None
           || PyBytes_AsStringAndSize(bytes_or_none, string_address, NULL) == 0;
}

void append(PyObject **list, PyObject *item)
{
    if (!item || PyList_Append(*list, item) < 0)
        Py_CLEAR(*list);
    Py_XDECREF(item);
}

PyObject *build_text(const char *text)
{
    return text ? PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace")
                : Py_BuildValue("");
}

PyObject *build_number(int64_t number)
{
    return number == MONDRIAN_NONE ? Py_BuildValue("") : PyLong_FromLongLong(number);
}

PyObject *build_rect(mondrian_rect box)
{
    return Py_BuildValue("iiii", box.row, box.column, box.height, box.width);
}

PyObject *build_indexes(const uint32_t *indexes, size_t count)
{
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++)
        append(&list, PyLong_FromUnsignedLong(indexes[i]));
    return list;
}

PyObject *build_diagnostic(const mondrian_diagnostic *diagnostic)
{
    return Py_BuildValue("ssllNNN", diagnostic->severity, diagnostic->code, diagnostic->line,
                         diagnostic->column, build_text(diagnostic->message),
                         build_text(diagnostic->excerpt), build_text(diagnostic->hint));
}
