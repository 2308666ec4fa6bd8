/* Art that is cut to a square on its point. */
#include "figure/styles/styles.h"

/* Clockwise from the top. A lozenge's sides lie 1/√2 of `inset` inside the bounds' own. */
static void find_corners(box bounds, double inset, point corners[4])
{
    point center = box_center(bounds);
    bounds = box_inset(bounds, inset);
    corners[0] = (point){center.x, bounds.y};
    corners[1] = (point){box_right(bounds), center.y};
    corners[2] = (point){center.x, box_bottom(bounds)};
    corners[3] = (point){bounds.x, center.y};
}

/* Half a label would tell something false, so those that the edge would cut are left out. */
static void drop_cut_labels(scene *scene, size_t first, box bounds)
{
    point center = box_center(bounds);
    size_t kept = first;
    for (size_t i = first; i < scene->items.count; i++) {
        const scene_item *item = &scene->items.items[i];
        box area = item->shape == SHAPE_TEXT ? item_text(scene, item)->ink
                                             : (box){center.x, center.y, 0, 0};
        double reach = fmax(center.x - area.x, box_right(area) - center.x)
                       + fmax(center.y - area.y, box_bottom(area) - center.y);
        if (reach <= bounds.width / 2)
            scene->items.items[kept++] = *item;
    }
    scene->items.count = kept;
}

void add_in_outline(const art *art, void (*add_layers)(const struct art *art))
{
    scene *scene = art->page->scene;
    if (art->page->settings->outline != OUTLINE_LOZENGE) {
        add_layers(art);
        return;
    }
    box bounds = lattice_bounds(&art->grid);
    double frame = art->rimless || art->open ? 0 : sqrt(2) * art->grid.border;
    point edge[4];
    find_corners(bounds, 0, edge);
    scene_clip(scene, edge, 4, art->page->paper);
    size_t first = scene->items.count;
    add_layers(art);
    if (!scene->failed)
        drop_cut_labels(scene, first, box_inset(bounds, frame));
    if (frame > 0) {
        /* The frame reaches past the cut, so that no color shows along its edge. */
        point out[4];
        point in[4];
        find_corners(bounds, -frame, out);
        find_corners(bounds, frame, in);
        scene_begin(scene, (scene_item){SHAPE_POLYGONS, ROLE_LINES, .ink = art->line_ink});
        for (int i = 0; i < 4; i++)
            scene_add_polygon(scene, (point[]){out[i], out[(i + 1) % 4], in[(i + 1) % 4], in[i]},
                              4);
    }
    scene_unclip(scene);
}
