#include "game/model/shortlist.h"

static void push(word_code heap[], size_t size, word_code word) {
    size_t hole = size;
    for (; hole > 0 && heap[(hole - 1) / 2] < word; hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = word;
}

static void replace_top(word_code heap[], size_t size, word_code word) {
    size_t hole = 0;
    for (size_t child = 1; child < size; child = 2 * hole + 1) {
        child += child + 1 < size && heap[child + 1] > heap[child];
        if (heap[child] <= word) {
            break;
        }
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = word;
}

void owi_offer_box(shortlist *list, word_code box, const position positions[], size_t count) {
    const size_t place = positions->place;
    const word_code others = box ^ letter_code(place, letter_at(box, place));
    const word_code tail = count > 1 ? letter_code(place, 1) - 1 : 0;

    FOR_EACH_BIT (letter, class_in_word(positions, box)->letters) {
        const word_code word = others | letter_code(place, letter);
        if (!may_keep(list, word, word | tail)) {
            continue;
        }
        if (count > 1) {
            owi_offer_box(list, word, positions + 1, count - 1);
        } else if (is_full(list)) {
            replace_top(list->words, list->size, word);
        } else {
            push(list->words, list->size++, word);
        }
    }
}

void owi_sort_shortlist(shortlist *list) {
    for (size_t size = list->size; size > 1; size--) {
        const word_code greatest = list->words[0];
        replace_top(list->words, size - 1, list->words[size - 1]);
        list->words[size - 1] = greatest;
    }
}
