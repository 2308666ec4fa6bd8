#include "output/gallery/packs.h"

#include "base/decimal.h"
#include "base/memory.h"

#include <glib.h>
#include <inttypes.h>
#include <zlib.h>

enum {
    DEFLATE_LEVEL = 5
};

/* Without a "<", no text can end the script element that it stands in. */
static void append_string(buffer *out, const char *text)
{
    buffer_append_text(out, "\"");
    while (text && *text) {
        size_t plain = 0;
        while ((unsigned char)text[plain] >= ' ' && !strchr("\"\\<", text[plain]))
            plain++;
        buffer_append(out, text, plain);
        text += plain;
        if (*text)
            buffer_printf(out, *text == '"' ? "\\%c" : "\\u%04x", *text);
        text += *text != '\0';
    }
    buffer_append_text(out, "\"");
}

/* Starts an element of a list. */
static void separate(buffer *out, size_t index)
{
    buffer_append_text(out, index == 0 ? "[" : ",");
}

static void end_list(buffer *out, size_t count)
{
    buffer_append_text(out, count == 0 ? "[]" : "]");
}

void pack_facts(pack *pack, const card *card)
{
    buffer *out = &pack->json;
    separate(out, pack->count++);
    const char *words[] = {card->heading, card->detail, card->title, card->source};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        separate(out, i);
        append_string(out, words[i]);
    }
    buffer_printf(out, ",%ld,%d,%d,%zu,", card->index, card->size.height, card->size.width,
                  card->tile_count);
    buffer_printf(out, card->score < 0 ? "null]" : "%" PRId64 "]", card->score);
}

/* Counted from the rectangle before, most corners are small numbers, which deflate well. */
static void append_rect(buffer *out, size_t index, rect cells, rect *before)
{
    int numbers[] = {cells.row - before->row, cells.column - rect_right(*before), cells.height,
                     cells.width};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        separate(out, index + i);
        append_decimal(out, numbers[i]);
    }
    *before = cells;
}

static void append_shapes(buffer *out, const card *card)
{
    const rect *piece = card->pieces;
    rect before = {0};
    for (size_t i = 0; i < card->tile_count; i++) {
        const card_tile *tile = &card->tiles[i];
        separate(out, i);
        for (size_t j = 0; j < tile->piece_count; j++)
            append_rect(out, j, *piece++, &before);
        if (tile->piece_count > 1)
            append_rect(out, tile->piece_count, tile->room, &before);
        buffer_append_text(out, "]");
    }
    end_list(out, card->tile_count);
}

void pack_art(pack *pack, const card *card, const char *svg)
{
    buffer *out = &pack->json;
    separate(out, pack->count++);
    buffer_append_text(out, "[");
    append_string(out, card->rules);
    buffer_append_text(out, ",");
    append_decimal(out, 1000 * card->line_share);
    buffer_printf(out, ",\"#%06" PRIx32 "\",\"#%06" PRIx32 "\",", card->lines, card->empty);
    for (size_t i = 0; i < card->tile_count; i++) {
        separate(out, i);
        append_string(out, card->tiles[i].label);
    }
    end_list(out, card->tile_count);
    buffer_append_text(out, ",");
    for (size_t i = 0; i < card->tile_count; i++) {
        const card_tile *tile = &card->tiles[i];
        separate(out, i);
        buffer_printf(out, "\"%" PRIu32 "#%06" PRIx32 "#%06" PRIx32 "\"", tile->color, tile->fill,
                      tile->label_color);
    }
    end_list(out, card->tile_count);
    buffer_append_text(out, ",");
    append_shapes(out, card);
    buffer_append_text(out, ",");
    append_string(out, svg);
    buffer_append_text(out, "]");
}

static void append_deflated(buffer *out, const buffer *list)
{
    uLongf length = compressBound(list->length);
    Bytef *bytes = allocate(length, 1);
    char *digits = allocate(length / 3 + 3, 4);
    if (bytes && digits
        && compress2(bytes, &length, (const Bytef *)list->data, list->length, DEFLATE_LEVEL)
               == Z_OK) {
        int state = 0;
        int saved = 0;
        size_t count = g_base64_encode_step(bytes, length, false, digits, &state, &saved);
        digits[count + g_base64_encode_close(false, digits + count, &state, &saved)] = '\0';
        buffer_printf(out, "\"%s\"", digits);
    } else {
        out->failed = true;
    }
    free(bytes);
    free(digits);
}

void pack_flush(pack *pack, bool deflated, buffer *out)
{
    end_list(&pack->json, pack->count);
    out->failed |= pack->json.failed;
    if (deflated)
        append_deflated(out, &pack->json);
    else
        buffer_append(out, pack->json.data, pack->json.length);
    buffer_truncate(&pack->json, 0);
    pack->count = 0;
}

void append_look(buffer *out, const gallery_look *look)
{
    const char *words[][2] = {{"title", look->title},
                              {"intro", look->intro},
                              {"credit", look->credit},
                              {"font", look->font},
                              {"order", look->order}};
    buffer_append_text(out, "{");
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        buffer_printf(out, "%s:", words[i][0]);
        append_string(out, words[i][1]);
        buffer_append_text(out, ",");
    }
    bool dark = rgb_readable_on(look->paper, RGB_BLACK) != RGB_BLACK;
    buffer_printf(out, "paper:\"#%06" PRIx32 "\",text:\"#%06" PRIx32 "\",", look->paper,
                  look->text);
    const char *const truth[] = {"false", "true"};
    buffer_printf(out, "dark:%s,grid:%s,embed:%s,columns:%d,labels:[", truth[dark],
                  truth[look->grid], truth[look->embeds], look->columns);
    for (size_t i = 0; i < COUNT_OF(look->labels) && look->labels[i]; i++)
        buffer_printf(out, "\"%s\",", look->labels[i]);
    buffer_append_text(out, "],labelSize:");
    append_decimal(out, look->label_size);
    buffer_append_text(out, "}");
}
