/* The playable board. Its calls keep the GIL, which keeps threads from making two moves at once. */
#include "native.h"

static PyObject *board_new(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    int side;
    mondrian_error error;
    return PyArg_ParseTuple(arguments, "O&", as_int, &side)
               ? wrap_board(mondrian_board_new(side, &error), &error)
               : NULL;
}

static PyObject *board_add(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    mondrian_board *board;
    mondrian_rect box;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&O&", as_board, &board, as_int, &box.row, as_int,
                          &box.column, as_int, &box.height, as_int, &box.width))
        return NULL;
    PyObject *letter = build_text(mondrian_board_next_letter(board));
    mondrian_error error;
    if (letter && !succeeded(mondrian_board_add(board, box, &error), &error))
        Py_CLEAR(letter);
    return letter;
}

static PyObject *board_cells(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_board *board;
    mondrian_rect box;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&O&", as_board, &board, as_int, &box.row, as_int,
                          &box.column, as_int, &box.height, as_int, &box.width))
        return NULL;
    mondrian_error error;
    mondrian_cell *cells = mondrian_board_cells(board, box, &error);
    PyObject *list = succeeded(cells, &error) ? PyList_New(0) : NULL;
    for (int64_t i = 0; list && i < (int64_t)box.height * box.width; i++)
        append(&list, Py_BuildValue("ii", cells[i].row, cells[i].column));
    free(cells);
    return list;
}

static PyObject *board_remove(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    mondrian_board *board;
    const char *letter;
    mondrian_error error;
    bool ok = PyArg_ParseTuple(arguments, "O&y", as_board, &board, &letter)
              && succeeded(mondrian_board_remove(board, letter, &error), &error);
    return ok ? Py_BuildValue("") : NULL;
}

static PyObject *board_state(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_board *board;
    if (!PyArg_ParseTuple(arguments, "O&", as_board, &board))
        return NULL;
    return Py_BuildValue("NLL", build_text(mondrian_board_next_letter(board)),
                         (long long)mondrian_board_coverage(board),
                         (long long)mondrian_board_score(board));
}

static PyObject *board_tiling(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_board *board;
    mondrian_error error;
    return PyArg_ParseTuple(arguments, "O&", as_board, &board)
               ? wrap_tiling(mondrian_board_tiling(board, &error), &error)
               : NULL;
}

PyMethodDef board_functions[] = {
    FUNCTION(board_new),
    FUNCTION(board_add),
    FUNCTION(board_cells),
    FUNCTION(board_remove),
    FUNCTION(board_state),
    FUNCTION(board_tiling),
    {0},
};
