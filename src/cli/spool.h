/* Bytes that grow through a whole run, and go to their file only at its end. A run that is cut
 * short then leaves nothing: they wait in memory, and past a megabyte in a file without a name. */
#ifndef CLI_SPOOL_H
#define CLI_SPOOL_H

#include "commands.h"

/* Zeroed, it is empty. */
typedef struct spool {
    char *head;
    size_t head_length;
    FILE *rest;
    int failure; /* an errno */
} spool;

/* A mondrian_write_fn whose closure is a spool. It never fails; spool_save reports what did. */
bool spool_write(void *closure, const void *data, size_t length);

/* Writes the whole file or nothing, as write_output does. */
bool spool_save(spool *held, const char *path, mondrian_error *error);

void spool_release(spool *held);

#endif
