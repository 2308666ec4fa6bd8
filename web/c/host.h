/* How C and the worker's scripts call each other. */
#ifndef WEB_HOST_H
#define WEB_HOST_H

/* A script provides a function that is imported, and may call one that is exported. The prefixes
 * keep their names apart from the library's. */
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) js_##name
#define EXPORT(name) __attribute__((export_name(#name))) page_##name

#endif
