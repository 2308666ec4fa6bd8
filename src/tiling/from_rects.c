#include "tiling/from_rects.h"

#include "base/sort.h"
#include "tiling/assembly.h"
#include "tiling/letters.h"
#include "tiling/seams.h"

#include <string.h>

/* Which of the first `count` letters are labels already. The unlabeled need no later ones. */
static bool *find_taken_letters(const labeled_rect *rects, size_t count)
{
    bool *taken = allocate(count, sizeof *taken);
    for (size_t i = 0; taken && i < count; i++) {
        uint32_t number;
        if (rects[i].label && letters_to_number(rects[i].label, &number) && number < count)
            taken[number] = true;
    }
    return taken;
}

static bool add_piece(assembly *parts, const labeled_rect *given, const char *label)
{
    uint32_t opened = assembly_open(parts, label, strlen(label), given->at);
    return opened != NO_TILE && ARRAY_PUSH(&parts->pieces, (piece){given->box, opened})
           && assembly_mention(parts, opened, given->at);
}

static bool add_in_reading_order(assembly *parts, const labeled_rect *rects, size_t count)
{
    keyed *order = allocate(count, sizeof *order);
    bool *taken = find_taken_letters(rects, count);
    for (size_t i = 0; order && i < count; i++)
        order[i] = (keyed){pair_key(rects[i].box.row, rects[i].box.column), (uint32_t)i};
    bool ok = order && taken && sort_keyed(order, count);
    uint32_t next_letter = 0;
    for (size_t i = 0; ok && i < count; i++) {
        const labeled_rect *given = &rects[order[i].index];
        if (given->label) {
            ok = add_piece(parts, given, given->label);
            continue;
        }
        while (taken[next_letter])
            next_letter++;
        letters name = letters_from_number(next_letter++);
        ok = add_piece(parts, given, name.text);
    }
    free(order);
    free(taken);
    return ok;
}

static bool join_equal_labels(void *closure, const contact *contact)
{
    assembly *parts = closure;
    if (!contact_joins_tiles(contact, TOUCH_EDGE))
        return true;
    const group *groups = parts->groups.items;
    if (strcmp(parts->labels.data + groups[contact->before].label,
               parts->labels.data + groups[contact->after].label)
        == 0)
        assembly_join(parts, contact->before, contact->after);
    return true;
}

mondrian_tiling *tiling_from_rects(size board, const labeled_rect *rects, size_t count,
                                   mondrian_error *error)
{
    assembly parts = {0};
    if (add_in_reading_order(&parts, rects, count)
        && visit_contacts(parts.pieces.items, parts.pieces.count, join_equal_labels, &parts))
        return assembly_finish(&parts, board, error);
    assembly_release(&parts);
    fail_memory(error);
    return NULL;
}
