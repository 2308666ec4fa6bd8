#include "base/error.h"

#include "base/utf8.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void set_error(mondrian_error *error, mondrian_status status, const char *code, const char *format,
               ...)
{
    if (!error)
        return;
    /* An argument may be the error's own message, so format aside first. */
    mondrian_error fresh = {.status = status, .code = code};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    utf8_scrub(fresh.message);
    *error = fresh;
}

void set_system_error(mondrian_error *error, const char *verb, const char *subject)
{
    int cause = errno;
    char reason[128] = "unknown error";
    strerror_r(cause, reason, sizeof reason);
    bool memory = cause == ENOMEM;
    set_error(error, memory ? MONDRIAN_NO_MEMORY : MONDRIAN_IO_ERROR, memory ? "no-memory" : "io",
              "cannot %s %.350s: %s", verb, subject, reason);
}

void clear_error(mondrian_error *error)
{
    if (!error)
        return;
    /* This is done for every board, and zeroing the whole message would show in its time. */
    error->status = MONDRIAN_OK;
    error->code = "ok";
    error->line = error->column = 0;
    error->message[0] = '\0';
}
