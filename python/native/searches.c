/* Coloring and solving. */
#include "native.h"

static PyObject *build_coloring(const mondrian_coloring *coloring)
{
    PyObject *colors = PyList_New(0);
    for (size_t i = 0; colors && mondrian_coloring_color(coloring, i) >= 0; i++)
        append(&colors, PyLong_FromLong(mondrian_coloring_color(coloring, i)));
    if (!colors)
        return NULL;
    size_t count;
    const uint32_t *witness = mondrian_coloring_witness(coloring, &count);
    return Py_BuildValue("NiNsN", colors, mondrian_coloring_color_count(coloring),
                         PyBool_FromLong(mondrian_coloring_is_minimal(coloring)),
                         mondrian_coloring_witness_kind(coloring), build_indexes(witness, count));
}

static PyObject *color(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_tiling *tiling;
    const mondrian_options *options;
    if (!PyArg_ParseTuple(arguments, "O&O&", as_tiling, &tiling, as_options, &options))
        return NULL;
    mondrian_error error;
    mondrian_coloring *coloring;
    WITHOUT_GIL(coloring = mondrian_color(tiling, options, &error));
    PyObject *answer = succeeded(coloring, &error) ? build_coloring(coloring) : NULL;
    mondrian_coloring_free(coloring);
    return answer;
}

static PyObject *tile_colors(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_tiling *tiling;
    const mondrian_options *options;
    if (!PyArg_ParseTuple(arguments, "O&O&", as_tiling, &tiling, as_options, &options))
        return NULL;
    mondrian_error error;
    mondrian_picture *picture;
    WITHOUT_GIL(picture = mondrian_picture_new(tiling, options, &error));
    PyObject *list = succeeded(picture, &error) ? PyList_New(0) : NULL;
    for (size_t i = 0; list && mondrian_picture_tile_color(picture, i) >= 0; i++)
        append(&list, PyLong_FromLong(mondrian_picture_tile_color(picture, i)));
    mondrian_picture_free(picture);
    return list;
}

static PyObject *solve(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    int rows;
    int columns;
    mondrian_options *options;
    PyObject *progress;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O", as_int, &rows, as_int, &columns, as_options,
                          &options, &progress))
        return NULL;
    mondrian_error error;
    if (!succeeded(mondrian_options_set_progress(options, watch, progress, &error), &error))
        return NULL;
    mondrian_solution *solution;
    WITHOUT_GIL(solution = mondrian_solve(rows, columns, options, &error));
    PyObject *tilings = succeeded(solution, &error) ? PyList_New(0) : NULL;
    for (size_t i = 0; tilings && mondrian_solution_tiling(solution, i); i++)
        append(&tilings,
               wrap_tiling(mondrian_tiling_ref(mondrian_solution_tiling(solution, i)), NULL));
    PyObject *answer =
        !tilings
            ? NULL
            : Py_BuildValue("NNL", tilings, PyBool_FromLong(mondrian_solution_is_proven(solution)),
                            (long long)mondrian_solution_lower_bound(solution));
    mondrian_solution_free(solution);
    return answer;
}

PyMethodDef search_functions[] = {FUNCTION(color), FUNCTION(tile_colors), FUNCTION(solve), {0}};
