/* Options, and the lists of what the library offers. */
#include "native.h"

static PyObject *options_new(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments))
{
    mondrian_options *options = mondrian_options_new();
    if (options && mondrian_options_set_progress(options, watch, NULL, NULL))
        return wrap_options(options, NULL);
    mondrian_options_free(options);
    return PyErr_NoMemory();
}

static PyObject *options_set(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    mondrian_options *options;
    const char *name;
    const char *value;
    mondrian_error error;
    bool ok = PyArg_ParseTuple(arguments, "O&yy", as_options, &options, &name, &value)
              && succeeded(mondrian_options_set(options, name, value, &error), &error);
    return ok ? Py_BuildValue("") : NULL;
}

static PyObject *choices_of(const char *name)
{
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && mondrian_option_choice(name, i).name; i++)
        append(&list, build_text(mondrian_option_choice(name, i).name));
    return list;
}

static PyObject *list_options(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments))
{
    PyObject *list = PyList_New(0);
    const mondrian_option *option;
    for (size_t i = 0; list && (option = mondrian_option_at(i)); i++)
        append(&list, Py_BuildValue("(szssN)IN", option->name, option->argument, option->group,
                                    option->help, choices_of(option->name), option->uses,
                                    PyBool_FromLong(option->repeats)));
    return list;
}

static PyObject *list_formats(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments))
{
    PyObject *list = PyList_New(0);
    const mondrian_format *format;
    for (size_t i = 0; list && (format = mondrian_format_at(i)); i++)
        append(&list, Py_BuildValue("sssN", format->name, format->extension, format->help,
                                    PyBool_FromLong(format->paged)));
    return list;
}

PyMethodDef option_functions[] = {FUNCTION(options_new),
                                  FUNCTION(options_set),
                                  FUNCTION(list_options),
                                  FUNCTION(list_formats),
                                  {0}};
