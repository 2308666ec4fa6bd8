/* Lines that describe one rectangle each, with no header to explain them. */
#ifndef READ_FORMS_RECT_LINE_H
#define READ_FORMS_RECT_LINE_H

#include "read/lex/fields.h"

/* Reads `0x4;5x2`, `B: 5 x 2 at (0, 4)` or `B x=4 y=0 w=2 h=5`. True also for a line that only
 * starts like one of them; its fields then make no rectangle. */
bool parse_rect_line(substring text, record *found);

#endif
