#include "document/folders.h"

#include "base/memory.h"
#include "document/file.h"

#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

enum {
    LONGEST_START = 1 << 14 /* of a manifest's line, up to its status */
};

/* Runs of digits compare as numbers, so that 9.txt comes before 10.txt. */
static int compare_naturally(const struct dirent **first, const struct dirent **second)
{
    const char *a = (*first)->d_name;
    const char *b = (*second)->d_name;
    while (*a && *b) {
        size_t digits = 1;
        if (strchr(DIGITS, *a) && strchr(DIGITS, *b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            digits = strspn(a, DIGITS);
            if (digits != strspn(b, DIGITS))
                return digits < strspn(b, DIGITS) ? -1 : 1;
        }
        if (strncmp(a, b, digits) != 0)
            return strncmp(a, b, digits);
        a += digits;
        b += digits;
    }
    return *a || *b ? strcmp(a, b) : strcmp((*first)->d_name, (*second)->d_name);
}

static int is_content(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

int list_folder(const char *path, struct dirent ***entries)
{
    return scandir(path, entries, is_content, compare_naturally);
}

static bool ends_with(const char *name, size_t length, const char *end)
{
    return length > strlen(end) && strncasecmp(name + length - strlen(end), end, strlen(end)) == 0;
}

static size_t unpacked_length(const char *name)
{
    return strlen(name) - (ends_with(name, strlen(name), ".gz") ? strlen(".gz") : 0);
}

size_t stem_length(const char *name)
{
    size_t dot = unpacked_length(name);
    while (dot > 0 && name[--dot] != '.') {
    }
    return dot > 0 ? dot : unpacked_length(name);
}

bool is_manifest(const char *path)
{
    buffer head = {0};
    peek_at_file(path, LONGEST_START, false, &head);
    const char *text = buffer_text(&head);
    const char *status = strstr(text, ",\"status\":\"");
    bool found = strncmp(text, "{\"file\":", strlen("{\"file\":")) == 0 && status
                 && status < text + strcspn(text, "\n") && strstr(text, ",\"source\":");
    buffer_release(&head);
    return found;
}

bool may_hold_boards(const char *path)
{
    static const char *const ends[] = {".png", ".svg",  ".svgz", ".pdf", ".html", ".tex",
                                       ".jpg", ".jpeg", ".gif",  ".gpl", ".hex",  ".pal",
                                       ".icc", ".zip",  ".tar",  ".tgz", ".py",   ".sh",
                                       ".c",   ".cpp",  ".bak",  ".tmp", "~"};
    static const char *const starts[] = {".",        "README",    "LICENSE",
                                         "Makefile", "Thumbs.db", "desktop.ini"};
    const char *name = base_name(path);
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (ends_with(name, unpacked_length(name), ends[i]))
            return false;
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (strncasecmp(name, starts[i], strlen(starts[i])) == 0)
            return false;
    /* An earlier run may have left its manifest among the boards. */
    return !strstr(name, ".json") || !is_manifest(path);
}
