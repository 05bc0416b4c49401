#include "game/methods/join/half.h"

#include "base/common.h"

#include <stdlib.h>

/* Buckets are copied in whole chunks, overshooting, so that their sizes rarely decide a branch. */
enum { CHUNK = 12, PREFETCH_DISTANCE = 16, MAX_SLICE_ENTRIES = 1 << 21 };
enum { COUNTING_WORK = 2, PLACING_WORK = 12 };

typedef uint64_t entry_pair __attribute__((vector_size(16), aligned(8), may_alias));

/* How many of the positions the next group takes. */
static size_t group_length(const position positions[], size_t length) {
    size_t taken = 0;
    for (size_t size = 1; taken < length; taken++) {
        size *= positions[taken].class_count;
        if (size > GROUP_SIZE) {
            break;
        }
    }
    return taken;
}

bool owi_half_fits(const position positions[], size_t length) {
    size_t taken = 0;
    for (size_t group = 0; group < HALF_GROUPS; group++) {
        taken += group_length(positions + taken, length - taken);
    }
    return taken == length;
}

static void fill_group(position_group *group, const key_map *map, guess_mask start,
                       const position positions[], size_t length) {
    group->keys[0] = owi_key_of(map, start);
    group->weights[0] = 1;
    group->boxes[0] = 0;
    group->size = 1;
    for (const position *at = positions; at < positions + length; at++) {
        /* Last class first, since the first one overwrites the entries so far. */
        for (size_t index = at->class_count; index-- > 0;) {
            const letter_class *class = &at->classes[index];
            const mask_key key = owi_key_of(map, class->mask);
            for (size_t from = 0, to = index * group->size; from < group->size; from++, to++) {
                group->keys[to] = key_xor(group->keys[from], key);
                group->weights[to] = group->weights[from] * class->weight;
                group->boxes[to] = group->boxes[from] | class->least;
            }
        }
        group->size *= at->class_count;
    }
}

static half_entry entry_of(const half *side, size_t group, size_t index) {
    return (uint64_t)index << (32 + GROUP_BITS * group) |
           (uint32_t)side->groups[group].keys[index].hash;
}

static size_t slice_of(const half *side, size_t group, size_t index) {
    return (size_t)(side->groups[group].keys[index].hash >> 1 >> (63 - side->slice_bits));
}

/* A counting sort, with the buckets filled from their ends. False when it is stopped. */
static bool fill_inner(half *side, work_meter *meter) {
    const size_t row_size = side->groups[2].size;
    uint32_t *start = side->bucket_start;
    for (size_t i = 0; i < side->groups[1].size; i++) {
        for (size_t j = 0; j < row_size; j++) {
            start[slice_of(side, 1, i) ^ slice_of(side, 2, j)]++;
        }
        if (!keep_working(meter, COUNTING_WORK * row_size)) {
            return false;
        }
    }
    for (size_t slice = 1; slice <= (size_t)1 << side->slice_bits; slice++) {
        start[slice] += start[slice - 1];
    }
    for (size_t i = 0; i < side->groups[1].size; i++) {
        for (size_t j = 0; j < row_size; j++) {
            side->inner[--start[slice_of(side, 1, i) ^ slice_of(side, 2, j)]] =
                entry_of(side, 1, i) ^ entry_of(side, 2, j);
        }
        if (!keep_working(meter, PLACING_WORK * row_size)) {
            return false;
        }
    }
    return true;
}

static void merge_equal_masks(position_group *group) {
    uint16_t slots[4 * GROUP_SIZE] = {0}; /* an index plus 1 */
    size_t kept = 0;
    for (size_t i = 0; i < group->size; i++) {
        const mask_key key = group->keys[i];
        size_t slot = key.hash % COUNT_OF(slots);
        while (slots[slot] != 0 && !same_key(group->keys[slots[slot] - 1], key)) {
            slot = (slot + 1) % COUNT_OF(slots);
        }
        if (slots[slot] != 0) {
            group->weights[slots[slot] - 1] += group->weights[i];
        } else {
            group->keys[kept] = key;
            group->weights[kept] = group->weights[i];
            slots[slot] = (uint16_t)++kept;
        }
    }
    group->size = kept;
}

half *owi_make_half(const key_map *map, guess_mask start, const position positions[], size_t length,
                    bool keep_boxes) {
    half *side = calloc(1, sizeof *side);
    for (size_t group = 0; group < HALF_GROUPS && side != NULL; group++) {
        const size_t taken = group_length(positions, length);
        fill_group(&side->groups[group], map, group == 0 ? start : 0, positions, taken);
        if (!keep_boxes) {
            merge_equal_masks(&side->groups[group]);
        }
        positions += taken;
        length -= taken;
    }
    return side;
}

ow_status owi_cut_half(half *side, unsigned slice_bits, work_meter *meter) {
    side->slice_bits = slice_bits;
    side->bucket_start = calloc(((size_t)1 << slice_bits) + 1, sizeof *side->bucket_start);
    side->inner = calloc(side->groups[1].size * side->groups[2].size + CHUNK, sizeof *side->inner);
    if (side->bucket_start == NULL || side->inner == NULL) {
        return OW_NO_MEMORY;
    }
    return fill_inner(side, meter) ? OW_OK : OW_STOPPED;
}

void owi_free_half(half *side) {
    if (side != NULL) {
        free(side->bucket_start);
        free(side->inner);
        free(side);
    }
}

static bool reserve(slice_buffer *buffer, size_t capacity) {
    if (capacity <= buffer->capacity) {
        return true;
    }
    free(buffer->entries);
    buffer->capacity = capacity + capacity / 4;
    buffer->entries =
        capacity <= MAX_SLICE_ENTRIES ? malloc(buffer->capacity * sizeof *buffer->entries) : NULL;
    return buffer->entries != NULL;
}

bool owi_list_slice(const half *side, size_t slice, slice_buffer *buffer) {
    const size_t outer_count = side->groups[0].size;
    const uint32_t *buckets[GROUP_SIZE];
    buffer->size = 0;
    for (size_t i = 0; i < outer_count; i++) {
        buckets[i] = &side->bucket_start[slice ^ slice_of(side, 0, i)];
        buffer->size += buckets[i][1] - buckets[i][0];
    }
    if (!reserve(buffer, buffer->size + CHUNK)) {
        return false;
    }

    half_entry *out = buffer->entries;
    for (size_t i = 0; i < outer_count; i++) {
        const half_entry outer = entry_of(side, 0, i);
        const half_entry *bucket = &side->inner[buckets[i][0]];
        const size_t size = buckets[i][1] - buckets[i][0];
        /* Buckets lie far apart, in an order that the CPU cannot foresee. */
        const half_entry *later =
            &side->inner[*buckets[MIN(i + PREFETCH_DISTANCE, outer_count - 1)]];
        __builtin_prefetch(later);
        __builtin_prefetch(later + CHUNK / 2);
        __builtin_prefetch(later + CHUNK - 1);
        size_t copied = 0;
        do {
            for (size_t pair = 0; pair < CHUNK / 2; pair++) {
                ((entry_pair *)&out[copied])[pair] =
                    ((const entry_pair *)&bucket[copied])[pair] ^ outer;
            }
            copied += CHUNK;
        } while (copied < size);
        out += size;
    }
    return true;
}
