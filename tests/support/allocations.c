#include "support/allocations.h"

#include <errno.h>
#include <malloc.h>
#include <stdatomic.h>

static struct {
    atomic_bool watched;
    atomic_long first_failure;
    atomic_long last_failure;
    atomic_long asked;
    atomic_long live;
    atomic_long bytes;
    atomic_long peak_bytes;
} heap;

static _Thread_local bool spared;

void watch_heap(long first_failure, long last_failure) {
    heap.first_failure = first_failure;
    heap.last_failure = last_failure;
    heap.asked = heap.live = heap.bytes = heap.peak_bytes = 0;
    heap.watched = true;
}

heap_use stop_watching_heap(void) {
    heap.watched = false;
    return (heap_use){heap.asked, heap.live, heap.peak_bytes};
}

void spare_this_thread(void) {
    spared = true;
}

static bool watching(void) {
    return heap.watched && !spared;
}

bool allocation_fails(void) {
    if (!watching()) {
        return false;
    }
    const long number = heap.asked++;
    if (number < heap.first_failure || number > heap.last_failure) {
        return false;
    }
    errno = ENOMEM;
    return true;
}

/* `change` is 1 for a block that was gained, and -1 for one about to be given up. */
static void *count_block(void *block, long change) {
    if (block != NULL && watching()) {
        heap.live += change;
        const long size = change * (long)malloc_usable_size(block);
        const long bytes = atomic_fetch_add(&heap.bytes, size) + size;
        long peak = heap.peak_bytes;
        while (bytes > peak && !atomic_compare_exchange_weak(&heap.peak_bytes, &peak, bytes)) {
        }
    }
    return block;
}

WRAP(void *, malloc, (size_t size)) {
    return allocation_fails() ? NULL : count_block(real_malloc(size), 1);
}

WRAP(void *, calloc, (size_t count, size_t size)) {
    return allocation_fails() ? NULL : count_block(real_calloc(count, size), 1);
}

WRAP(void *, aligned_alloc, (size_t alignment, size_t size)) {
    return allocation_fails() ? NULL : count_block(real_aligned_alloc(alignment, size), 1);
}

WRAP(void *, realloc, (void *block, size_t size)) {
    return allocation_fails() ? NULL : count_block(real_realloc(count_block(block, -1), size), 1);
}

WRAP(void, free, (void *block)) {
    real_free(count_block(block, -1));
}
