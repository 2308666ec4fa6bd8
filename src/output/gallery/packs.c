#include "output/gallery/packs.h"

#include "base/decimal.h"
#include "base/json.h"
#include "base/memory.h"

#include <glib.h>
#include <inttypes.h>
#include <zlib.h>

enum {
    DEFLATE_LEVEL = 5
};

/* Starts the pack's next element, which is an array. */
static buffer *open_element(pack *pack)
{
    if (pack->count++ == 0)
        buffer_append_text(&pack->json, "[");
    json_open(&pack->json, NULL, '[');
    return &pack->json;
}

static void put_text(buffer *out, const char *name, const char *text)
{
    json_text(out, name, text ? text : "");
}

static void put_decimal(buffer *out, const char *name, double number)
{
    json_key(out, name);
    append_decimal(out, number);
}

static void put_color(buffer *out, const char *name, rgb color)
{
    json_key(out, name);
    buffer_printf(out, "\"#%06" PRIx32 "\"", color);
}

void pack_facts(pack *pack, const card *card)
{
    buffer *out = open_element(pack);
    const char *words[] = {card->heading, card->detail, card->title, card->source};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        put_text(out, NULL, words[i]);
    /* The best score follows from the size, and so deflates better than the gap. */
    int64_t best = card->gap == MONDRIAN_NONE ? MONDRIAN_NONE : card->score - card->gap;
    int64_t numbers[] = {card->index,      card->size.height,
                         card->size.width, (int64_t)card->tile_count,
                         card->score,      best};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        json_number(out, NULL, numbers[i]);
    buffer_append_text(out, "]");
}

/* Counted from the rectangle before, most corners are small numbers, which deflate well. */
static void put_rect(buffer *out, rect cells, rect *before)
{
    int numbers[] = {cells.row - before->row, cells.column - rect_right(*before), cells.height,
                     cells.width};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        json_number(out, NULL, numbers[i]);
    *before = cells;
}

static void put_tiles(buffer *out, const card *card)
{
    size_t count = card->tiles ? card->tile_count : 0;
    json_open(out, NULL, '[');
    for (size_t i = 0; i < count; i++)
        put_text(out, NULL, card->tiles[i].label);
    buffer_append_text(out, "],[");
    for (size_t i = 0; i < count; i++) {
        const card_tile *tile = &card->tiles[i];
        json_key(out, NULL);
        buffer_printf(out, "\"%" PRIu32 "#%06" PRIx32 "#%06" PRIx32 "\"", tile->color, tile->fill,
                      tile->label_color);
    }
    buffer_append_text(out, "],[");
    const rect *piece = card->pieces;
    rect before = {0};
    for (size_t i = 0; i < count; i++) {
        const card_tile *tile = &card->tiles[i];
        json_open(out, NULL, '[');
        for (size_t j = 0; j < tile->piece_count; j++)
            put_rect(out, *piece++, &before);
        if (tile->piece_count > 1)
            put_rect(out, tile->room, &before);
        buffer_append_text(out, "]");
    }
    buffer_append_text(out, "]");
}

void pack_art(pack *pack, const card *card, const char *svg)
{
    buffer *out = open_element(pack);
    put_text(out, NULL, card->rules);
    put_decimal(out, NULL, 1000 * card->line_share);
    put_color(out, NULL, card->lines);
    put_color(out, NULL, card->empty);
    put_tiles(out, card);
    put_text(out, NULL, svg);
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
    buffer_append_text(&pack->json, "]");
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
    buffer_append_text(out, "{");
    put_text(out, "title", look->title);
    put_text(out, "intro", look->intro);
    put_text(out, "credit", look->credit);
    put_text(out, "font", look->font);
    put_text(out, "order", look->order);
    put_color(out, "paper", look->paper);
    put_color(out, "text", look->text);
    json_bool(out, "dark", rgb_readable_on(look->paper, RGB_BLACK) != RGB_BLACK);
    json_bool(out, "grid", look->grid);
    json_number(out, "columns", look->columns);
    put_decimal(out, "labelSize", look->label_size);
    json_open(out, "labels", '[');
    for (size_t i = 0; i < COUNT_OF(look->labels) && look->labels[i]; i++)
        json_text(out, NULL, look->labels[i]);
    buffer_append_text(out, "]}");
}
