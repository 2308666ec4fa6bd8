/* All of libmondrian: read a tiling, check it, color it, draw it, or solve for one.
 *
 * The library keeps no global state, never prints and never exits. Separate objects can be used
 * from separate threads, and a const object from several at once. Pictures with text use pango,
 * which keeps font caches, and aborts when memory runs out. */
#ifndef MONDRIAN_MONDRIAN_H
#define MONDRIAN_MONDRIAN_H

#include <mondrian/arrays.h>
#include <mondrian/base.h>
#include <mondrian/board.h>
#include <mondrian/color.h>
#include <mondrian/document.h>
#include <mondrian/edit.h>
#include <mondrian/facts.h>
#include <mondrian/options.h>
#include <mondrian/progress.h>
#include <mondrian/render.h>
#include <mondrian/rules.h>
#include <mondrian/selection.h>
#include <mondrian/solve.h>
#include <mondrian/text.h>
#include <mondrian/tiling.h>

#endif
