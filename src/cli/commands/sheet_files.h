/* Filling sheets with the boards of a run: one file, or one for each page. */
#ifndef CLI_COMMANDS_SHEET_FILES_H
#define CLI_COMMANDS_SHEET_FILES_H

#include "cli/stream/destination.h"

drawing_run write_sheets;

#endif
