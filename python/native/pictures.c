/* Pictures, sheets and books. Python makes them anew for each call, so no two threads share one.
 * Each function that writes returns the bytes and the warnings. */
#include "native.h"

static PyObject *format_of_path(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const char *path;
    return PyArg_ParseTuple(arguments, "y", &path) ? build_text(mondrian_format_of_path(path))
                                                   : NULL;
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

static mondrian_picture *make_picture(const mondrian_tiling *tiling, const int32_t *colors,
                                      const mondrian_options *options, long index,
                                      mondrian_error *error)
{
    mondrian_report *report = mondrian_check(tiling, options, error);
    mondrian_picture *picture =
        report ? mondrian_picture_of_report(report, colors, options, error) : NULL;
    mondrian_report_free(report);
    if (picture)
        mondrian_picture_set_source(picture, "board", index);
    return picture;
}

static PyObject *picture_new(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_tiling *tiling;
    const int32_t *colors;
    Py_ssize_t length;
    const mondrian_options *options;
    long index;
    if (!PyArg_ParseTuple(arguments, "O&z#O&l", as_tiling, &tiling, &colors, &length, as_options,
                          &options, &index))
        return NULL;
    mondrian_error error = {MONDRIAN_MISUSE, "misuse", .message = "give each tile one color"};
    mondrian_picture *picture = NULL;
    if (!colors || (size_t)length == mondrian_tiling_tile_count(tiling) * sizeof *colors)
        WITHOUT_GIL(picture = make_picture(tiling, colors, options, index, &error));
    return wrap_picture(picture, &error);
}

static PyObject *picture_colors(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    const mondrian_picture *picture;
    if (!PyArg_ParseTuple(arguments, "O&", as_picture, &picture))
        return NULL;
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && mondrian_picture_tile_color(picture, i) >= 0; i++)
        append(&list, PyLong_FromLong(mondrian_picture_tile_color(picture, i)));
    return list;
}

static void append_warnings(PyObject **list, const mondrian_picture *picture)
{
    for (size_t i = 0; *list && mondrian_picture_diagnostic(picture, i); i++)
        append(list, build_diagnostic(mondrian_picture_diagnostic(picture, i)));
}

/* Takes the reference to the warnings. */
static PyObject *finish(destination *out, bool ok, mondrian_error *error, PyObject *warnings)
{
    PyObject *data = destination_close(out, ok, error);
    PyObject *answer = data ? PyTuple_Pack(2, data, warnings) : NULL;
    Py_XDECREF(data);
    Py_XDECREF(warnings);
    return answer;
}

static PyObject *write_picture(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    mondrian_picture *picture;
    const char *format;
    const char *path;
    destination out;
    if (!PyArg_ParseTuple(arguments, "O&yO&", as_picture, &picture, &format, as_text, &path)
        || !destination_open(&out, path))
        return NULL;
    mondrian_error error;
    bool ok;
    WITHOUT_GIL(ok = mondrian_picture_write(picture, format, destination_write, &out, &error));
    PyObject *warnings = ok ? PyList_New(0) : NULL;
    append_warnings(&warnings, picture);
    return finish(&out, ok, &error, warnings);
}

/* Adds an iterator's pictures to a sheet, or else to a book, and returns their warnings. NULL on
 * any failure, which has set an exception or the error. */
static PyObject *add_all(PyObject *pictures, mondrian_sheet *sheet, mondrian_book *book,
                         mondrian_error *error)
{
    PyObject *warnings = sheet || book ? PyList_New(0) : NULL;
    for (PyObject *capsule; warnings && (capsule = PyIter_Next(pictures));) {
        mondrian_picture *picture;
        bool ok = as_picture(capsule, &picture);
        if (ok)
            WITHOUT_GIL(ok = sheet ? mondrian_sheet_add(sheet, picture, error)
                                   : mondrian_book_add(book, picture, error));
        if (ok && !PyErr_Occurred())
            append_warnings(&warnings, picture);
        else
            Py_CLEAR(warnings);
        Py_DECREF(capsule);
    }
    if (PyErr_Occurred())
        Py_CLEAR(warnings);
    return warnings;
}

static PyObject *write_sheet(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *pictures;
    const mondrian_options *options;
    long page;
    const char *format;
    const char *path;
    destination out;
    if (!PyArg_ParseTuple(arguments, "O!O&lyO&", &PyGen_Type, &pictures, as_options, &options,
                          &page, &format, as_text, &path)
        || !destination_open(&out, path))
        return NULL;
    mondrian_error error;
    mondrian_sheet *sheet =
        mondrian_sheet_new(options, format, page, destination_write, &out, &error);
    PyObject *warnings = add_all(pictures, sheet, NULL, &error);
    bool ok = warnings != NULL;
    if (ok)
        WITHOUT_GIL(ok = mondrian_sheet_finish(sheet, &error));
    for (size_t i = 0; ok && warnings && mondrian_sheet_diagnostic(sheet, i); i++)
        append(&warnings, build_diagnostic(mondrian_sheet_diagnostic(sheet, i)));
    mondrian_sheet_free(sheet);
    return finish(&out, ok, &error, warnings);
}

static PyObject *write_book(PyObject *Py_UNUSED(module), PyObject *arguments)
{
    PyObject *pictures;
    const char *format;
    const char *path;
    destination out;
    if (!PyArg_ParseTuple(arguments, "O!yO&", &PyGen_Type, &pictures, &format, as_text, &path)
        || !destination_open(&out, path))
        return NULL;
    mondrian_error error;
    mondrian_book *book = mondrian_book_new_as(format, destination_write, &out, &error);
    PyObject *warnings = add_all(pictures, NULL, book, &error);
    bool ok = warnings != NULL;
    if (ok)
        WITHOUT_GIL(ok = mondrian_book_finish(book, &error));
    mondrian_book_free(book);
    return finish(&out, ok, &error, warnings);
}

PyMethodDef picture_functions[] = {
    FUNCTION(format_of_path), FUNCTION(list_formats),
    FUNCTION(picture_new),    FUNCTION(picture_colors),
    FUNCTION(write_picture),  FUNCTION(write_sheet),
    FUNCTION(write_book),     {0},
};
