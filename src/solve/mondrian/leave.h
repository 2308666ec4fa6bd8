/* How a long computation asks whether it is still wanted. */
#ifndef SOLVE_MONDRIAN_LEAVE_H
#define SOLVE_MONDRIAN_LEAVE_H

#include <stdbool.h>

typedef struct leave {
    bool (*may_go_on)(void *closure);
    void *closure;
} leave;

static inline bool has_leave(leave asked)
{
    return asked.may_go_on(asked.closure);
}

#endif
