/* Drawing some tilings into one stream. */
#ifndef SUPPORT_DOCUMENTS_H
#define SUPPORT_DOCUMENTS_H

#include <mondrian/mondrian.h>

typedef struct stream_job {
    mondrian_tiling *const *tilings;
    size_t count;
    const mondrian_options *options;
    const char *format;
    bool sheet;
    mondrian_write_fn write;
    void *closure;
    mondrian_status failure; /* the first of an entry */
    const char *warning;     /* the code of the last one */
} stream_job;

static inline bool pass_bytes_on(void *closure, const void *data, size_t length)
{
    const stream_job *job = closure;
    return job->write(job->closure, data, length);
}

static inline bool stop_at_failure(void *closure, const mondrian_entry *entry)
{
    stream_job *job = closure;
    const mondrian_diagnostic *first = mondrian_entry_diagnostic(entry, 0);
    job->warning = first ? first->code : job->warning;
    if (entry->fate == MONDRIAN_FATE_REFUSED || entry->fate == MONDRIAN_FATE_FAILED)
        job->failure = entry->status;
    return job->failure == MONDRIAN_OK;
}

/* It uses one thread, and fails with the first board that does. */
static inline bool write_stream_job(stream_job *job, mondrian_error *error)
{
    *error = (mondrian_error){.status = MONDRIAN_NO_MEMORY};
    mondrian_options *options = mondrian_options_copy(job->options);
    bool ok = options && mondrian_options_set(options, "format", job->format, error)
              && mondrian_options_set(options, "jobs", "1", error)
              && mondrian_options_unset(options, "manifest", error);
    mondrian_selection *boards =
        ok ? mondrian_selection_new(options, MONDRIAN_WITH_TILES, error) : NULL;
    ok = boards != NULL;
    for (size_t i = 0; ok && i < job->count; i++)
        ok = mondrian_selection_add(boards, &(mondrian_source){.tiling = job->tilings[i]}, error);
    mondrian_document document = {NULL, pass_bytes_on, job->sheet, stop_at_failure, job};
    ok = ok && mondrian_document_write(&document, boards, error);
    if (job->failure != MONDRIAN_OK)
        error->status = job->failure;
    mondrian_selection_free(boards);
    mondrian_options_free(options);
    return ok;
}

#endif
