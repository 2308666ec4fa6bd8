/* The documents that are made from the tables of commands and options. Each is printed to the
 * standard output. */
#ifndef MANUAL_MANUAL_H
#define MANUAL_MANUAL_H

#include "catalog.h"

void print_man_page(const catalog *all);
void print_markdown(const catalog *all);
void print_bash_completion(const catalog *all);
void print_zsh_completion(const catalog *all);
void print_fish_completion(const catalog *all);

#endif
