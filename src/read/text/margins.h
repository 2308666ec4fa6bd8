/* What stands round a line's content where a board was logged, commented out or pasted. */
#ifndef READ_TEXT_MARGINS_H
#define READ_TEXT_MARGINS_H

#include "read/text/substring.h"

/* Takes off Markdown's quote marks, HTML's tags, and the quotes round a comment in CSV. */
substring without_markup(substring text);

/* Takes off a logger's prefix or the marks of a comment in source code. A line that has no more
 * than those is only taken for one if the line above had a margin. */
substring without_margin(substring text, bool above_had_one);

/* Takes off a `# comment` at the end. */
substring without_comment(substring text);

/* What ends a row where one line has several: `<br`, a literal's `\n` or MATLAB's `;`. Or NULL. */
const char *row_break_in(substring text);

static inline bool is_comment(substring text)
{
    return first_byte(text) == '#' && (length_of(text) == 1 || is_space(text.start[1]));
}

#endif
