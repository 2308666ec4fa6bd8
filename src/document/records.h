/* An entry as a line of JSON or CSV. */
#ifndef DOCUMENT_RECORDS_H
#define DOCUMENT_RECORDS_H

#include "base/buffer.h"

#include <mondrian/selection.h>

void append_manifest_line(const mondrian_entry *entry, buffer *out);

#endif
