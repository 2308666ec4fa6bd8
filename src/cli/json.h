/* Printing JSON as a stream, so that a board of a million tiles needs no tree in memory. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "item.h"

/* Prints a string, or null. Text that is not UTF-8 gets a ? for each byte outside ASCII. */
void print_json_string(const char *text, FILE *stream);

/* Prints `,"name":` and a string or null. */
void print_json_member(const char *name, const char *text, FILE *stream);

/* Opens an item's object, with its file, index, line and title. */
void begin_json_item(const item *item, FILE *stream);

/* Prints the member `diagnostics`: the item's faults, and its error. */
void print_json_diagnostics(const item *item, FILE *stream);

static inline const char *json_bool(bool value)
{
    return value ? "true" : "false";
}

#endif
