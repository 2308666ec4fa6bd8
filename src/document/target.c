#include "document/target.h"

#include "base/ascii.h"
#include "document/file.h"
#include "facts/fields.h"

#include <glob.h>
#include <limits.h>
#include <sys/stat.h>

enum {
    STAMP_REACH = 4096,
    TAIL_BYTES = 1 << 20,
    HEAD_BYTES = 1 << 16,
    MOST_PAGE_DIGITS = 9
};

/* The format that a path's extension stands for, or NULL. */
static const format *format_of_path(const char *path)
{
    const char *dot = strrchr(path, '.');
    const mondrian_format *each;
    for (size_t i = 0; dot && (each = mondrian_format_at(i)); i++)
        if (equals_in_any_case(dot + 1, each->extension))
            return find_format(each->name, NULL);
    return NULL;
}

static const format *choose_format(const char *asked, const char *path, const char *usual,
                                   mondrian_error *error)
{
    const format *implied = path ? format_of_path(path) : NULL;
    if (asked && implied && !equals_in_any_case(asked, implied->shown.name))
        (void)fail_misuse(error, "--format %s contradicts the extension of %.300s", asked, path);
    else if (implied || asked || usual)
        return implied ? implied : find_format(asked ? asked : usual, error);
    else
        (void)fail_misuse(error,
                          "cannot tell the format of %.300s; end it in an extension such as .png, "
                          ".svg or .pdf, give --format, or end it in / to make it a folder",
                          path);
    return NULL;
}

/* A folder's own name is no pattern. */
static char *pattern_in_folder(const char *folder, bool exists, const format *format)
{
    buffer pattern = {0};
    for (const char *at = folder; *at; at++)
        buffer_repeat(&pattern, *at, exists && is_one_of(*at, "{}") ? 2 : 1);
    buffer_printf(&pattern, "%s{name}-{index}.%s", *base_name(folder) ? "/" : "",
                  format->shown.extension);
    return buffer_take(&pattern);
}

bool find_target(const mondrian_document *document, const settings *chosen, target *out,
                 mondrian_error *error)
{
    const char *path = document->path;
    *out = (target){0};
    if (!path == !document->write || (path && *path == '\0'))
        return fail_misuse(error, "a document needs either a path or a stream");
    struct stat status;
    bool exists = path && stat(path, &status) == 0;
    bool is_folder = path && (exists ? S_ISDIR(status.st_mode) : *base_name(path) == '\0');
    bool is_stream = !path || (exists && !S_ISREG(status.st_mode)) || strstr(path, "/dev/") == path;
    out->format = choose_format(chosen->format, is_folder ? NULL : path,
                                is_folder   ? "png"
                                : is_stream ? "svg"
                                            : NULL,
                                error);
    if (!out->format || !choose_binding(out->format, chosen, document->sheet, &out->binding, error))
        return false;
    if (!path)
        return true;
    out->path = is_folder ? pattern_in_folder(path, exists, out->format) : copy_string(path);
    if (!out->path)
        return fail_memory(error);
    const char *field = strchr(out->path, '{');
    out->is_pattern = field != NULL;
    out->folders_vary = field && (field < base_name(out->path) || strstr(field, "{folder"));
    return !document->sheet || !field || strstr(field, "{page")
           || fail_misuse(error,
                          "a sheet is one file, or numbered pages such as -o 'all-{page:03}.png'");
}

/* Whether names differ by their index alone: it is the last field, nothing before it can end in a
 * digit, and no other field but {name} and {folder} varies. */
static bool is_numbered(const char *pattern)
{
    const char *last = strrchr(pattern, '{');
    if (!last || strncmp(last, "{index", strlen("{index")) != 0
        || (last > pattern && strchr("0123456789{}", last[-1])))
        return false;
    for (const char *field = strchr(pattern, '{'); field < last; field = strchr(field + 1, '{'))
        if (strncmp(field, "{name}", strlen("{name}")) != 0
            && strncmp(field, "{folder}", strlen("{folder}")) != 0)
            return false;
    return true;
}

/* If the pattern numbers the boards and keeps the inputs apart, no name need be remembered, and a
 * run of any length takes the same memory. */
bool try_pattern(target *where, const input_list *inputs, mondrian_error *error)
{
    mondrian_tiling *sample = tiling_new((size){1, 1}, error);
    hash_map taken = {0};
    bool ok = sample != NULL;
    where->names_may_meet = !is_numbered(where->path);
    for (size_t i = 0; ok && i < inputs->list.count; i++) {
        const input *each = &inputs->list.items[i];
        mondrian_facts facts = {sample, each->name, 1, each->folder,
                                .page = where->binding >= AS_SHEET};
        char *name = expand_file_name(where->path, &facts, error);
        ok = name != NULL;
        where->names_may_meet |= ok && !hash_map_add(&taken, hash_of_text(name));
        free(name);
    }
    ok = ok && (!taken.failed || fail_memory(error));
    hash_map_release(&taken);
    mondrian_tiling_free(sample);
    return ok;
}

/* How the files that any release wrote start, and what comes soon after. */
/* clang-format off */
static const struct {
    const char *format, *start, *soon;
} signatures[] = {
    {"png",  "\x89PNG", ""},
    {"svg",  "<", "<svg xmlns"},
    {"pdf",  "%PDF-", ""},
    {"gif",  "GIF8", ""},
    {"tikz", "% Needs \\usepackage{tikz}.\n", "\\begin{tikzpicture}[x=1bp, y=1bp"},
    {"html", "<!DOCTYPE html>\n", "<meta name=\"generator\" content=\"mondrian\">"},
    {"html", "<!DOCTYPE html>\n", "</title>\n<style>\n/* The script sets --paper, --ink and --font"},
    {"html", "<!DOCTYPE html>\n", "</title>\n<style>\n:root{--paper:#"},
};
/* clang-format on */

bool refuse_to_replace(const char *path, const char *kind, mondrian_error *error)
{
    return fail_as(
        error, MONDRIAN_REFUSED, "name-taken",
        "%.300s is no %s that mondrian wrote, so it is not replaced; remove it, or choose "
        "another name",
        path, kind);
}

/* Fails if someone has written on after the end of our TeX or HTML. */
static bool check_end(const char *path, const format *format, mondrian_error *error)
{
    char *tail = peek_at_file(path, TAIL_BYTES, true);
    if (!tail)
        return fail_memory(error);
    const char *last =
        strcmp(format->shown.name, "tikz") == 0 ? "\n\\end{tikzpicture}" : "\n</html>";
    const char *rest = strstr(tail, last);
    bool has_addition =
        rest && rest[strlen(last) + strspn(rest + strlen(last), "% \t\r\n")] != '\0';
    free(tail);
    return !has_addition || refuse_to_replace(path, "file", error);
}

/* Whoever names a picture's file means to replace a picture, but people write TeX and HTML. */
bool check_replaceable(const char *path, const format *format, mondrian_error *error)
{
    bool is_picture = format->shown.binary || format->carries_board;
    if ((is_picture && format_of_path(path) == format) || !has_contents(path))
        return true;
    char *head = peek_at_file(path, HEAD_BYTES, false);
    if (!head)
        return fail_memory(error);
    bool is_ours = false;
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        is_ours |= strcmp(signatures[i].format, format->shown.name) == 0
                   && strstr(head, signatures[i].start) == head && strstr(head, signatures[i].soon);
    free(head);
    return is_ours ? check_end(path, format, error) : refuse_to_replace(path, "file", error);
}

bool has_stamp(const char *path, const format *format, hash contents, int *colors)
{
    char wanted[sizeof STAMP_PREFIX + STAMP_DIGITS] = STAMP_PREFIX;
    write_stamp(contents, 0, wanted + strlen(STAMP_PREFIX));
    wanted[strlen(STAMP_PREFIX) + STAMP_HASH_DIGITS] = '\0';
    char *head = peek_at_file(path, STAMP_REACH, false);
    char *tail = peek_at_file(path, STAMP_REACH, true);
    /* A stamp at the start does not show that a copy or a power failure spared the rest. */
    bool is_whole = head && tail
                    && (format->shown.paged || strstr(tail, "IEND") || strstr(tail, "</svg>")
                        || strstr(tail, "\\end{tikzpicture}"));
    const char *found = is_whole ? strstr(format->shown.paged ? tail : head, wanted) : NULL;
    char digits[3] = "";
    if (found)
        snprintf(digits, sizeof digits, "%.2s", found + strlen(wanted));
    *colors = (int)strtol(digits, NULL, 16);
    free(head);
    free(tail);
    return digits[0] != '\0';
}

static bool stat_folder_of(const char *path, struct stat *status)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(base_name(path) - path), path);
    return stat(folder, status) == 0;
}

bool is_same_place(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return strcmp(a, b) == 0
           || (strcmp(base_name(a), base_name(b)) == 0 && stat_folder_of(a, &first)
               && stat_folder_of(b, &second) && first.st_dev == second.st_dev
               && first.st_ino == second.st_ino);
}

void warn_of_stale_pages(const char *pattern, const hash_map *written, diagnostics *warnings)
{
    name_list stale = {0};
    for (int digits = 1; digits <= MOST_PAGE_DIGITS; digits++) {
        char *wildcard = wildcard_for_pages(pattern, digits);
        glob_t found = {0};
        warnings->failed |= !wildcard;
        if (wildcard && glob(wildcard, 0, NULL, &found) == 0)
            for (size_t i = 0; i < found.gl_pathc; i++)
                if (!hash_map_has(written, hash_of_text(found.gl_pathv[i])))
                    warnings->failed |= !add_name(&stale, found.gl_pathv[i]);
        globfree(&found);
        free(wildcard);
    }
    if (stale.count > 0)
        warn_once(warnings, "stale-pages", "an earlier run left %zu page%s that this one lacks: %s",
                  stale.count, stale.count == 1 ? "" : "s", buffer_text(&stale.names));
    buffer_release(&stale.names);
}

/* A failed write is told by the commit, which knows the cause. */
static bool write_on(void *file, const void *data, size_t length)
{
    file_write(file, data, length);
    return true;
}

bool mondrian_render_file(const mondrian_tiling *tiling, const mondrian_options *options,
                          const char *path, mondrian_error *error)
{
    const format *format = format_of_path(path);
    if (!format)
        return fail_misuse(
            error, "%.300s must end in a format's extension, such as .png, .svg or .pdf", path);
    mondrian_picture *picture = check_replaceable(path, format, error)
                                    ? mondrian_picture_new(tiling, options, error)
                                    : NULL;
    output_file file = {.path = path};
    bool ok = picture && mondrian_picture_write(picture, format->shown.name, write_on, &file, error)
              && file_commit(&file, error);
    file_release(&file);
    mondrian_picture_free(picture);
    return ok;
}
