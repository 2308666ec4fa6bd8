/* Tilings from arrays, and what a tiling tells. */
#include "native.h"

/* The arguments that cells and rectangles share. Bytes and tuples cannot change, so the pointers
 * into them hold without the GIL. */
typedef struct arrays {
    int rows;
    int columns;
    const void *numbers;
    size_t length;       /* in bytes */
    const char **labels; /* to PyMem_Free */
    size_t label_count;
    const char *title;
    mondrian_options *options;
} arrays;

static bool parse_arrays(PyObject *arguments, arrays *given)
{
    *given = (arrays){0};
    PyObject *numbers;
    PyObject *labels;
    if (!PyArg_ParseTuple(arguments, "O&O&SO!O&O&", as_int, &given->rows, as_int, &given->columns,
                          &numbers, &PyTuple_Type, &labels, as_text, &given->title, as_options,
                          &given->options))
        return false;
    given->numbers = PyBytes_AsString(numbers);
    given->length = (size_t)PyBytes_Size(numbers);
    given->label_count = (size_t)PyTuple_Size(labels);
    if (given->label_count == 0)
        return true;
    given->labels = PyMem_Calloc(given->label_count, sizeof *given->labels);
    bool ok = given->labels || PyErr_NoMemory();
    for (size_t i = 0; ok && i < given->label_count; i++)
        ok = as_text(PyTuple_GetItem(labels, (Py_ssize_t)i), &given->labels[i]);
    if (!ok)
        PyMem_Free(given->labels);
    return ok;
}

/* Too few cells are passed on as none, which the library refuses once it has judged the size. */
static PyObject *from_cells(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    arrays given;
    if (!parse_arrays(arguments, &given))
        return NULL;
    bool whole = (int64_t)(given.length / sizeof(int)) == (int64_t)given.rows * given.columns;
    mondrian_error error;
    mondrian_tiling *tiling;
    WITHOUT_GIL(tiling = mondrian_tiling_from_cells(
                    given.rows, given.columns, whole ? given.numbers : NULL, given.labels,
                    given.label_count, given.title, given.options, &error));
    PyMem_Free(given.labels);
    return wrap_tiling(tiling, &error);
}

static PyObject *from_rects(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    arrays given;
    if (!parse_arrays(arguments, &given))
        return NULL;
    size_t count = given.length / sizeof(mondrian_rect);
    mondrian_error error = {MONDRIAN_MISUSE, "misuse", .message = "give each rectangle one label"};
    mondrian_tiling *tiling = NULL;
    if (!given.labels || given.label_count == count)
        WITHOUT_GIL(tiling = mondrian_tiling_from_rects(given.rows, given.columns, given.numbers,
                                                        given.labels, count, given.title,
                                                        given.options, &error));
    PyMem_Free(given.labels);
    return wrap_tiling(tiling, &error);
}

static PyObject *describe(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_tiling *tiling;
    if (!PyArg_ParseTuple(arguments, "O&", as_tiling, &tiling))
        return NULL;
    return Py_BuildValue("iiNlnL", mondrian_tiling_rows(tiling), mondrian_tiling_columns(tiling),
                         build_text(mondrian_tiling_title(tiling)), mondrian_tiling_line(tiling),
                         (Py_ssize_t)mondrian_tiling_tile_count(tiling),
                         (long long)mondrian_tiling_coverage(tiling));
}

static PyObject *tile(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_tiling *tiling;
    Py_ssize_t index;
    if (!PyArg_ParseTuple(arguments, "O&n", as_tiling, &tiling, &index))
        return NULL;
    mondrian_tile found = mondrian_tiling_tile(tiling, (size_t)index);
    return Py_BuildValue("NNL", build_text(found.label), build_rect(found.box),
                         (long long)found.area);
}

static PyObject *pieces(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_tiling *tiling;
    Py_ssize_t index;
    if (!PyArg_ParseTuple(arguments, "O&n", as_tiling, &tiling, &index))
        return NULL;
    PyObject *list = PyList_New(0);
    mondrian_rect box;
    for (size_t i = 0; list && (box = mondrian_tiling_piece(tiling, (size_t)index, i)).height; i++)
        append(&list, build_rect(box));
    return list;
}

static PyObject *tile_at(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_tiling *tiling;
    int row;
    int column;
    if (!PyArg_ParseTuple(arguments, "O&O&O&", as_tiling, &tiling, as_int, &row, as_int, &column))
        return NULL;
    return PyLong_FromLong(mondrian_tiling_tile_at(tiling, row, column));
}

static PyObject *neighbors(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_tiling *tiling;
    Py_ssize_t index;
    int corners;
    if (!PyArg_ParseTuple(arguments, "O&np", as_tiling, &tiling, &index, &corners))
        return NULL;
    mondrian_error error;
    size_t count;
    const uint32_t *near =
        mondrian_tiling_neighbors(tiling, (size_t)index, corners, &count, &error);
    return succeeded(near, &error) ? build_indexes(near, count) : NULL;
}

static void fill_tile(const mondrian_tiling *tiling, size_t tile, int value, int *cells)
{
    int columns = mondrian_tiling_columns(tiling);
    mondrian_rect box;
    for (size_t i = 0; (box = mondrian_tiling_piece(tiling, tile, i)).height; i++)
        for (int row = box.row; row < box.row + box.height; row++)
            for (int column = box.column; column < box.column + box.width; column++)
                cells[row * columns + column] = value;
}

static PyObject *fill_cells(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_tiling *tiling;
    const int *values;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "O&y#", as_tiling, &tiling, &values, &length))
        return NULL;
    int rows = mondrian_tiling_rows(tiling);
    int columns = mondrian_tiling_columns(tiling);
    mondrian_error error = {MONDRIAN_REFUSED, "too-large",
                            .message = "the board has more than the limit of 5,000 cells a side"};
    if (!succeeded(rows <= MONDRIAN_MAX_GRID_SIDE && columns <= MONDRIAN_MAX_GRID_SIDE, &error))
        return NULL;
    size_t size = (size_t)rows * (size_t)columns * sizeof(int);
    PyObject *cells = PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)size);
    if (!cells)
        return NULL;
    int *numbers = memset(PyByteArray_AsString(cells), 0xFF, size);
    for (size_t i = 0; i < (size_t)length / sizeof *values; i++)
        fill_tile(tiling, i, values[i], numbers);
    return cells;
}

static PyObject *fingerprint(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_tiling *tiling;
    if (!PyArg_ParseTuple(arguments, "O&", as_tiling, &tiling))
        return NULL;
    mondrian_error error;
    mondrian_fingerprint hash;
    bool ok;
    WITHOUT_GIL(ok = mondrian_tiling_fingerprint(tiling, &hash, &error));
    return succeeded(ok, &error) ? PyBytes_FromStringAndSize((char *)&hash, sizeof hash) : NULL;
}

PyMethodDef tiling_functions[] = {
    FUNCTION(from_cells), FUNCTION(from_rects),
    FUNCTION(describe),   FUNCTION(tile),
    FUNCTION(pieces),     FUNCTION(tile_at),
    FUNCTION(neighbors),  FUNCTION(fingerprint),
    FUNCTION(fill_cells), {0},
};
