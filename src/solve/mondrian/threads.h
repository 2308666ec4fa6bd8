/* All that the solver needs of threads. WASI has none, so there no thread starts, and the caller's
 * thread does all of the work. */
#ifndef SOLVE_MONDRIAN_THREADS_H
#define SOLVE_MONDRIAN_THREADS_H

#include <stdbool.h>

#ifdef __wasi__

typedef char mutex;
typedef char thread;

#define mutex_init(lock) ((void)(lock), true)
#define mutex_destroy(lock) ((void)(lock))
#define mutex_lock(lock) ((void)(lock))
#define mutex_try_lock(lock) ((void)(lock), true)
#define mutex_unlock(lock) ((void)(lock))
#define thread_start(started, run, closure) ((void)(started), (void)(run), (void)(closure), false)
#define thread_join(started) ((void)(started))
#define thread_sleep(microseconds) ((void)(microseconds))

#else

#include <pthread.h>
#include <time.h>

typedef pthread_mutex_t mutex;
typedef pthread_t thread;

#define mutex_init(lock) (pthread_mutex_init(lock, NULL) == 0)
#define mutex_destroy(lock) pthread_mutex_destroy(lock)
#define mutex_lock(lock) pthread_mutex_lock(lock)
#define mutex_try_lock(lock) (pthread_mutex_trylock(lock) == 0)
#define mutex_unlock(lock) pthread_mutex_unlock(lock)
#define thread_start(started, run, closure) (pthread_create(started, NULL, run, closure) == 0)
#define thread_join(started) pthread_join(started, NULL)
#define thread_sleep(microseconds) nanosleep(&(struct timespec){0, (microseconds)*1000L}, NULL)

#endif

#endif
