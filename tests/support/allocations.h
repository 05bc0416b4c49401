/* Counts the allocations of the code under test, and makes chosen ones fail.
 *
 * A test that links `test_allocations` has its calls of malloc and the like sent here by the
 * linker. Calls made inside shared libraries are not seen. */
#ifndef ODDWORD_TESTS_ALLOCATIONS_H
#define ODDWORD_TESTS_ALLOCATIONS_H

#include <limits.h>
#include <stdbool.h>

/* An allocation's number that is never reached. */
#define NEVER LONG_MAX

typedef struct {
    long asked;      /* allocations, failed ones included */
    long live;       /* blocks allocated, less blocks freed */
    long peak_bytes; /* the most that was held at once */
} heap_use;

/* Starts counting from 0, on all threads. The allocations numbered `first_failure` to
 * `last_failure` fail. Check allocates too, so assert nothing on a watched thread until the end. */
void watch_heap(long first_failure, long last_failure);
heap_use stop_watching_heap(void);

/* Leaves the calling thread unwatched, for a test whose subject runs on other threads. */
void spare_this_thread(void);

/* Counts one allocation, and says whether it is to fail. */
bool allocation_fails(void);

/* Begins the function that the linker's --wrap=NAME calls in place of NAME; real_NAME is the
 * original. The linker fixes names that C reserves, and labels keep them out of the source. */
#define WRAP(type, name, parameters)                                                               \
    type real_##name parameters __asm__("__real_" #name);                                          \
    type wrap_##name parameters __asm__("__wrap_" #name);                                          \
    type wrap_##name parameters

/* Makes another library's function count as an allocation, and return 0 when that fails. */
#define FALLIBLE(type, name, parameters, arguments)                                                \
    WRAP(type, name, parameters) {                                                                 \
        return allocation_fails() ? (type)0 : real_##name arguments;                               \
    }

#endif
