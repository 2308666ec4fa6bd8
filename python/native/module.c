/* The module's entry point. It has no state. */
#include "native.h"

static int fill(PyObject *module)
{
    PyMethodDef *tables[] = {option_functions, tiling_functions, text_functions,
                             search_functions, board_functions,  selection_functions};
    for (size_t i = 0; i < sizeof tables / sizeof tables[0]; i++)
        if (PyModule_AddFunctions(module, tables[i]) < 0)
            return -1;
    long reading = MONDRIAN_FOR_READING | MONDRIAN_FOR_CHECKING | MONDRIAN_FOR_COLORING
                   | MONDRIAN_FOR_SELECTING;
    if (PyModule_AddIntConstant(module, "MAX_GRID_SIDE", MONDRIAN_MAX_GRID_SIDE) < 0
        || PyModule_AddIntConstant(module, "USES_OF_READING", reading) < 0)
        return -1;
    return PyModule_AddStringConstant(module, "VERSION", mondrian_version());
}

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void)
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "mondrian._native"};
    PyObject *module = PyModule_Create(&definition);
    if (module && fill(module) < 0)
        Py_CLEAR(module);
    return module;
}
