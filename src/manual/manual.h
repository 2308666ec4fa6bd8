/* The documents that are made from the tables of commands and options. Each is printed to the
 * standard output. */
#ifndef MANUAL_MANUAL_H
#define MANUAL_MANUAL_H

#include "catalog.h"

void print_man_page(void);
void print_markdown(void);
void print_bash_completion(void);
void print_zsh_completion(void);
void print_fish_completion(void);

#endif
