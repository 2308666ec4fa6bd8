#include "paint/fill.h"

#include "paint/color_text.h"

#include <string.h>

#define SEPARATORS ",;\n"

/* Moves past the next entry's name, and its color if it has its own. False at the end. Otherwise
 * `color` is where its color is spelled: after the next `=`, or else in place of the name. */
static bool take_entry(const char **list, fill_entry *out, const char **color)
{
    const char *name = *list + strspn(*list, SEPARATORS " ");
    const char *equals = strchr(name, '=');
    size_t length = length_of_item(name, SEPARATORS);
    *list = name + length;
    *color = equals ? equals + 1 : name;
    if (equals && equals < *list)
        length = (size_t)(equals - name);
    while (length > 0 && name[length - 1] == ' ')
        length--;
    bool rest = !equals || (length == 1 && name[0] == '*');
    *out = (fill_entry){rest ? NULL : name, length, 0};
    return name[0] != '\0';
}

bool check_fill(const char *list, mondrian_error *error)
{
    fill_entry entry;
    bool first = true;
    for (const char *color, *at = list; take_entry(&at, &entry, &color); first = false) {
        size_t length = length_of_item(color, SEPARATORS);
        bool bare = color == list || color[-1] != '=';
        bool readable = parse_color(color, length, &entry.color);
        if (entry.name_length == 0 || (bare && !(first && readable)))
            return fail_misuse(
                error, "--fill takes a list such as 'A=#E66F51,largest=gold,*=white', not '%.60s'",
                list);
        if (!readable)
            return fail_misuse(error, "--fill takes " COLOR_EXAMPLES ", not '%.*s'",
                               length < 60 ? (int)length : 60, color);
    }
    return true;
}

bool next_fill(const char **list, fill_entry *out)
{
    const char *color;
    return *list && take_entry(list, out, &color)
           && parse_color(color, length_of_item(color, SEPARATORS), &out->color);
}

bool fills_the_rest(const char *list, rgb *color)
{
    bool found = false;
    for (fill_entry entry; next_fill(&list, &entry);)
        if (!entry.name) {
            *color = entry.color;
            found = true;
        }
    return found;
}
