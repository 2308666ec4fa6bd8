/* Checking and writing. */
#include "native.h"

static PyObject *build_report(const mondrian_facts *facts)
{
    const mondrian_report *report = facts->report;
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && mondrian_report_diagnostic(report, i); i++)
        append(&list, build_diagnostic(mondrian_report_diagnostic(report, i)));
    return Py_BuildValue("sNNNNn", mondrian_report_rules(report),
                         PyBool_FromLong(mondrian_report_is_readable(report)),
                         PyBool_FromLong(mondrian_report_is_valid(report)),
                         PyBool_FromLong(mondrian_report_is_complete(report)), list,
                         (Py_ssize_t)mondrian_report_omitted(report));
}

/* The score and the gap depend on the rules. */
static PyObject *build_results(const mondrian_facts *facts)
{
    return Py_BuildValue("NN", build_number(mondrian_facts_number(facts, "score")),
                         build_number(mondrian_facts_number(facts, "gap")));
}

static PyObject *check_and_build(PyObject *arguments, PyObject *(*build)(const mondrian_facts *))
{
    const mondrian_tiling *tiling;
    const mondrian_options *options;
    if (!PyArg_ParseTuple(arguments, "O&O&", as_tiling, &tiling, as_options, &options))
        return NULL;
    mondrian_error error;
    mondrian_report *report;
    WITHOUT_GIL(report = mondrian_check(tiling, options, &error));
    mondrian_facts facts = {.tiling = tiling, .report = report};
    PyObject *answer = succeeded(report, &error) ? build(&facts) : NULL;
    mondrian_report_free(report);
    return answer;
}

static PyObject *check(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    return check_and_build(arguments, build_report);
}

static PyObject *results(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    return check_and_build(arguments, build_results);
}

static PyObject *write_text(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_tiling *tiling;
    const mondrian_options *options;
    if (!PyArg_ParseTuple(arguments, "O&O&", as_tiling, &tiling, as_options, &options))
        return NULL;
    mondrian_error error;
    collector out = {0};
    bool ok;
    WITHOUT_GIL(ok = mondrian_tiling_write(tiling, options, collect, &out, &error));
    return collected(&out, ok, &error);
}

PyMethodDef text_functions[] = {FUNCTION(check), FUNCTION(results), FUNCTION(write_text), {0}};
