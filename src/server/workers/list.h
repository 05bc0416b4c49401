/* A circular list whose links live inside its items, so that it never allocates. */
#ifndef ODDWORD_SERVER_WORKERS_LIST_H
#define ODDWORD_SERVER_WORKERS_LIST_H

#include <stdbool.h>
#include <stddef.h>

/* Both a list's anchor and an item's link. A link that is in no list points to itself. */
typedef struct list {
    struct list *previous;
    struct list *next;
} list;

#define CONTAINER_OF(pointer, type, member)                                                        \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

static inline void list_init(list *link) {
    link->previous = link->next = link;
}

static inline bool list_is_empty(const list *link) {
    return link->next == link;
}

/* Harmless for a link that is in no list. */
static inline void list_remove(list *link) {
    link->previous->next = link->next;
    link->next->previous = link->previous;
    list_init(link);
}

static inline void list_append(list *anchor, list *link) {
    *link = (list){.previous = anchor->previous, .next = anchor};
    anchor->previous->next = link;
    anchor->previous = link;
}

#endif
