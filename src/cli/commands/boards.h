/* Going through the boards that a command line selects, and counting what became of them. */
#ifndef CLI_COMMANDS_BOARDS_H
#define CLI_COMMANDS_BOARDS_H

#include "cli/usage/invocation.h"

typedef struct tally {
    size_t of[MONDRIAN_FATE_NOTE + 1];
    outcome outcome;
} tally;

/* What a command does with each entry, before its messages. A failure refuses only that board. */
typedef bool entry_printer(void *context, const mondrian_entry *entry, mondrian_error *error);

tally print_boards(const invocation *call, mondrian_detail detail, entry_printer *print,
                   void *context);

/* Prints the lines of --json or --csv. */
tally print_records(const invocation *call, mondrian_detail detail);

/* Writes the document that -o names. */
tally draw_boards(const invocation *call, bool sheet);

/* Whether -o is a folder or a pattern. */
bool writes_many_files(const invocation *call);

/* Goes on with a summary that has told what is done: ", 2 refused". */
void continue_summary(const tally *sum);

#endif
