#include "figure/widgets/heading.h"

#include <string.h>

double heading_set(heading_widget *heading, const page *page, const double sizes[HEADING_PARTS],
                   double width)
{
    bool centered = page->settings->panels;
    bool narrow = width < 9 * sizes[HEADING_TITLE];
    double em = sizes[HEADING_INTRO];
    const text_style styles[HEADING_PARTS] = {
        {sizes[HEADING_TITLE], WEIGHT_BOLD, -0.015, width, narrow ? 5 : 2, .centered = centered},
        {sizes[HEADING_SUBTITLE], WEIGHT_REGULAR, 0, width, .most_lines = narrow ? 6 : 3},
        {em, WEIGHT_REGULAR, 0, fmin(width, 44 * em), narrow ? 30 : 8, .leading = 1.2}};
    heading->column = column_new(centered);
    for (int i = 0; i < HEADING_PARTS; i++) {
        bool muted = i != HEADING_TITLE && !(i == HEADING_INTRO && sizes[HEADING_SUBTITLE] > 0);
        heading->words[i] = (i == HEADING_INTRO ? fit_text : fit_headline)(
            page, i == HEADING_TITLE ? ROLE_TITLE : ROLE_CAPTION, muted ? page->muted : page->text,
            buffer_text(&heading->texts[i]), styles[i]);
        double gap = (i == HEADING_INTRO ? 0.9 : 0.5) * sizes[i];
        column_add(&heading->column, heading->column.count > 0 ? gap : 0, &heading->words[i].widget,
                   0);
    }
    return heading->column.widget.size.height;
}

void heading_place_flush(const heading_widget *heading, point corner)
{
    corner.y -= fmax(0, heading->words[HEADING_TITLE].metrics.ink.y);
    place(&heading->column.widget, corner);
}

void heading_release(heading_widget *heading, scene *scene)
{
    for (int i = 0; i < HEADING_PARTS; i++)
        scene_absorb(scene, &heading->texts[i]);
}

void drop_unproven(buffer *title)
{
    const char *remark = strstr(buffer_text(title), ", unproven");
    if (remark && strcmp(remark, ", unproven") == 0)
        buffer_truncate(title, (size_t)(remark - title->data));
}
