/* Ctrl-C and kill. They end the process at once, unless it has something to finish first. */
#ifndef CLI_CONSOLE_INTERRUPTS_H
#define CLI_CONSOLE_INTERRUPTS_H

#include <stdbool.h>

/* Also turns a closed pipe and a file size limit into errors of the write. */
void catch_interrupts(void);

/* Between these calls, a first signal only makes is_interrupted true. The process
 * then ends with the second. */
void defer_interrupts(void);
void allow_interrupts(void);

bool is_interrupted(void);

/* Forgets a deferred Ctrl-C that has been answered, but no other signal. */
void dismiss_ctrl_c(void);

/* During a search, a first Ctrl-C does not end the process. It calls off this
 * search and all later ones, which then settle for their best. */
void set_searching(bool searching);
bool are_searches_called_off(void);

#endif
