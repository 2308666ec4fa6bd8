/* Reading and writing texts, and claims about what comes of it. */
#ifndef READ_READING_H
#define READ_READING_H

#include "read/read.h"
#include "support/boards.h"
#include "support/testing.h"
#include "write/write.h"

/* The board that most tests spell in one way or another. */
#define SAMPLE "AAABB\nAAABB\nCDDBB\nCDDEE\nCDDEE\n"

/* Its rows, each between two texts; and the same in numbers. */
#define ROWS(before, after)                                                                        \
    before "AAABB" after before "AAABB" after before "CDDBB" after before "CDDEE" after before     \
           "CDDEE" after
#define NUMBERS(before, gap, after)                                                                \
    before "1" gap "1" gap "1" gap "2" gap "2" after before "1" gap "1" gap "1" gap "2" gap        \
           "2" after before "3" gap "4" gap "4" gap "2" gap "2" after before "3" gap "4" gap       \
           "4" gap "5" gap "5" after before "3" gap "4" gap "4" gap "5" gap "5" after

typedef ARRAY(mondrian_tiling *) board_list;

/* All boards of some bytes or a text; settings may be NULL. Release them with free_boards. */
board_list read_bytes(const char *bytes, size_t length, const read_settings *settings);
board_list read_text(const char *text, const read_settings *settings);
void free_boards(board_list *boards);

/* The one board that a text must have, damaged or not. */
mondrian_tiling *read_one(const char *text, const read_settings *settings);

/* The text to free(), or NULL if the form refuses the board without output. */
char *written(const mondrian_tiling *tiling, const write_settings *settings);

bool same_shapes(const mondrian_tiling *a, const mondrian_tiling *b);
bool same_labels(const mondrian_tiling *a, const mondrian_tiling *b);

/* The text has one intact board, with the tiles of `grid`, whatever their labels. */
void assert_reads_as(const char *text, const char *grid);
void assert_reads_with(const read_settings *settings, const char *text, const char *grid);

/* Each text reads as a grid, or as SAMPLE. */
void assert_all_read_as(const char *const *texts, size_t count, const char *grid);
void assert_all_read(const char *const *texts, size_t count);

/* The text reads as SAMPLE, and the board has this title, or none if it is NULL. */
void assert_titled(const char *text, const char *title);

/* The text has one board, which is damaged, and its first fault is this. */
void assert_refused(const char *text, const char *code, long line);

/* The text has this many boards, all intact. */
void assert_board_count(const char *text, size_t count);

static inline const mondrian_diagnostic *first_fault(const mondrian_tiling *tiling)
{
    assert_true(tiling->origin.faults.listed.count > 0);
    return &tiling->origin.faults.listed.items[0].shown;
}

#endif
