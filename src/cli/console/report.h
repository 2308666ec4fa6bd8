/* Telling an entry's diagnostics. The same explanation for thousands of boards would bury the
 * others, so after a few of a kind, a board at fault gets one line, and a warning is only counted.
 */
#ifndef CLI_CONSOLE_REPORT_H
#define CLI_CONSOLE_REPORT_H

#include <mondrian/selection.h>

typedef enum verbosity {
    WITHOUT_NOTES,
    USUAL,
    IN_FULL /* for someone who types, and is always answered */
} verbosity;

void report_entry(const mondrian_entry *entry, verbosity level);

/* At the end: says how often each kind was shortened. */
void report_shortened(void);

#endif
