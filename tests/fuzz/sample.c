#include "sample.h"

#include "api/settings.h"
#include "base/utf8.h"

#include <string.h>

void claim_failed(const char *claim, const char *file, int line)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, claim);
    abort();
}

buffer load_sample(const char *path)
{
    FILE *file = fopen(path, "rb");
    CLAIM(file);
    buffer bytes = {0};
    char block[4096];
    for (size_t length; (length = fread(block, 1, sizeof block, file)) > 0;)
        buffer_append(&bytes, block, length);
    CLAIM(!ferror(file) && !bytes.failed);
    fclose(file);
    return bytes;
}

FILE *sample_open(sample input)
{
    FILE *stream = fmemopen((void *)input.bytes, input.length, "r");
    CLAIM(stream);
    return stream;
}

char *sample_line(sample *input)
{
    const char *end = memchr(input->bytes, '\n', input->length);
    size_t length = end ? (size_t)(end - input->bytes) : input->length;
    char *line = copy_text(input->bytes, length);
    CLAIM(line);
    length += end != NULL;
    *input = (sample){input->bytes + length, input->length - length};
    return line;
}

static bool is_listed(const char *name, const char *names)
{
    char spaced[40];
    snprintf(spaced, sizeof spaced, " %s ", name);
    return !names || strstr(names, spaced);
}

bool set_palette_text(mondrian_options *options, sample text, mondrian_error *error)
{
    FILE *file = tmpfile();
    CLAIM(file && fwrite(text.bytes, 1, text.length, file) == text.length && fflush(file) == 0);
    rewind(file);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    bool ok = mondrian_options_set(options, "palette", path, error);
    fclose(file);
    return ok;
}

/* The option itself would open a file of this name. */
static bool set_palette(mondrian_options *options, const char *value, mondrian_error *error)
{
    for (size_t i = 0; builtin_palette_at(i).name; i++)
        if (strcmp(value, builtin_palette_at(i).name) == 0)
            return mondrian_options_set(options, "palette", value, error);
    return set_palette_text(options, (sample){value, strlen(value)}, error);
}

static void set_option(mondrian_options *options, const char *name, const char *value)
{
    mondrian_error error;
    bool ok = value && strcmp(name, "palette") == 0
                  ? set_palette(options, value, &error)
                  : mondrian_options_set(options, name, value, &error);
    if (!ok)
        claim_error(&error, MONDRIAN_MISUSE);
}

static bool starts_with_option(sample input)
{
    return input.length > 2 && memcmp(input.bytes, "--", 2) == 0 && input.bytes[2] >= 'a'
           && input.bytes[2] <= 'z';
}

mondrian_options *take_options(sample *input, const char *names)
{
    mondrian_options *options = mondrian_options_new();
    CLAIM(options);
    while (starts_with_option(*input)) {
        char *line = sample_line(input);
        char *value = strchr(line, ' ');
        if (value)
            *value++ = '\0';
        if (is_listed(line + 2, names))
            set_option(options, line + 2, value);
        free(line);
    }
    CLAIM(mondrian_options_set(options, "time-limit", "50ms", NULL));
    return options;
}

size_t read_boards(sample text, const mondrian_options *options, mondrian_tiling **boards,
                   size_t most)
{
    FILE *stream = sample_open(text);
    mondrian_error error;
    mondrian_reader *reader = mondrian_reader_new(stream, options, &error);
    CLAIM(reader);
    size_t count = 0;
    for (mondrian_tiling *next; (next = mondrian_reader_next(reader, &error));)
        if (count < most)
            boards[count++] = next;
        else
            mondrian_tiling_free(next);
    CLAIM(error.status == MONDRIAN_OK);
    CLAIM(count > 0);
    mondrian_reader_free(reader);
    fclose(stream);
    return count;
}

void free_boards(mondrian_tiling **boards, size_t count)
{
    for (size_t i = 0; i < count; i++)
        mondrian_tiling_free(boards[i]);
}

bool is_printable(const char *text)
{
    for (size_t left = strlen(text), length; left > 0; text += length, left -= length) {
        uint32_t character;
        length = utf8_decode(text, left, &character);
        if (length == 0 || (character < ' ' && character != '\n')
            || (character >= 0x7F && character < 0xA0))
            return false;
    }
    return true;
}

void claim_error(const mondrian_error *error, mondrian_status status)
{
    CLAIM(error->status == status);
    CLAIM(error->code && error->message[0] != '\0');
    CLAIM(is_printable(error->message));
}
