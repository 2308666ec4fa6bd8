/* How a run ends. */
#ifndef CLI_CONSOLE_OUTCOME_H
#define CLI_CONSOLE_OUTCOME_H

#include <mondrian/mondrian.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Where a run has several outcomes, the greatest counts. */
typedef enum outcome {
    EXIT_DONE,
    EXIT_REFUSED,
    EXIT_MISUSE,
    EXIT_FAILED
} outcome;

static inline outcome worse(outcome a, outcome b)
{
    return a > b ? a : b;
}

#endif
