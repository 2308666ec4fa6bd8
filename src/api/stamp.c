/* What a picture does not show or carry stays out of its stamp. */
#include "api/book.h"

#include <inttypes.h>

static void hash_box(hash *sum, rect box)
{
    hash_number(sum, (int64_t)box.row << 32 | box.column);
    hash_number(sum, (int64_t)box.height << 32 | box.width);
}

static bool labels_matter(const settings *chosen, bool is_step)
{
    const figure_settings *figure = &chosen->figure;
    return !chosen->output.no_embed || is_step || chosen->read.explain || chosen->paint.fill
           || (chosen->color_by.given && chosen->color_by.mode == COLOR_BY_LABEL)
           || has_label_kind(figure->labels, LABEL_LETTER) || figure->highlight || figure->measure
           || figure->graph || figure->pieces;
}

static void hash_tiles(hash *sum, const mondrian_tiling *tiling, bool with_labels, bool in_order)
{
    hash_box(sum, (rect){0, 0, tiling->size.height, tiling->size.width});
    for (size_t i = 0; i < tiling->tiles.count; i++) {
        const tile *each = &tiling->tiles.items[i];
        hash_box(sum, each->box);
        for (size_t j = 0; !tile_is_rectangle(each) && j < each->piece_count; j++)
            hash_box(sum, tiling->pieces.items[each->first_piece + j].box);
        hash_text(sum, with_labels ? tile_label(tiling, i) : NULL);
        hash_number(sum, in_order ? each->at.line - tiling->tiles.items[0].at.line : 0);
    }
}

static void hash_words(hash *sum, const settings *chosen, const mondrian_facts *facts, bool is_step)
{
    bool has_title = is_step || (chosen->figure.poster && !chosen->figure.title);
    hash_text(sum, has_title || shows_field(chosen, "{title") ? facts->tiling->title : NULL);
    hash_text(sum, shows_field(chosen, "{name") ? facts->name : NULL);
    hash_text(sum, shows_field(chosen, "{folder") ? facts->folder : NULL);
    hash_number(sum, shows_field(chosen, "{index") ? facts->index : 0);
    const mondrian_diagnostic *fault;
    for (size_t i = 0;
         chosen->read.explain && (fault = mondrian_report_diagnostic(facts->report, i)); i++)
        hash_text(sum, fault->message);
}

void hash_picture(hash *sum, const mondrian_options *options, const mondrian_facts *facts,
                  const mondrian_picture *picture, const format *format)
{
    const settings *chosen = settings_of(options);
    const mondrian_tiling *tiling = facts->tiling;
    bool is_step = is_step_of_game(tiling);
    hash_text(sum, mondrian_version());
    hash_text(sum, format->shown.name);
    hash_drawing_options(sum, options);
    if (chosen->read.strict)
        hash_text(sum, "strict");
    hash_text(sum, facts->report->rules->choice.name);
    hash_tiles(sum, tiling, labels_matter(chosen, is_step), format->shown.animated);
    hash_words(sum, chosen, facts, is_step);
    bool colors_by_input = chosen->color_by.given && chosen->color_by.mode == COLOR_BY_INPUT;
    for (size_t i = 0; colors_by_input && i < tiling->tiles.count; i++)
        hash_text(sum, origin_color(&tiling->origin, i));
    if (!picture || !(is_step || picture->has_own_colors))
        return;
    hash_number(sum, picture->subject.features.narrowest);
    for (size_t i = 0; i < tiling->tiles.count; i++)
        hash_number(sum, mondrian_picture_tile_color(picture, i));
}

stamp stamp_of(hash sum, int colors)
{
    stamp made;
    snprintf(made.digits, sizeof made.digits, "%016" PRIx64 "%014" PRIx64 "%02x", sum.words[0],
             sum.words[1] >> 8, (unsigned)colors & 0xFFU);
    return made;
}
