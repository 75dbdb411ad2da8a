/* Picks, batches, copies and comparisons, on a Subject of the model. */
#ifndef TESTS_FUZZ_MAP_ADDITIONS_H
#define TESTS_FUZZ_MAP_ADDITIONS_H

#include "map/model.h"

enum { LONGEST_BATCH = 64 };

/* Keys and values are named by numbers, as in a Subject. */
typedef struct Additions {
    const Subject *subject;
    bool (*take_any)(int *key, int *val);
    bool (*random)(uint64_t seed, int *key, int *val);
    bool (*delete_at)(int loop);
    ptrdiff_t (*delete_multiples)(int divisor); /* of keys, by delete_func */
    /* Assigns by put_many, or through slot_many. Returns how many keys it dealt with. */
    ptrdiff_t (*assign_many)(const int *keys, const int *vals, int n, bool by_slot);
    ptrdiff_t (*delete_many)(const int *keys, int n);
    /* Copies the map to a new one, and says whether the two are equal. */
    bool (*equals_its_copy)(void);
} Additions;

/* Defines Name_additions, after MODEL_SUBJECT. Name_key_of must keep LONGEST_BATCH keys alive. */
#define MODEL_ADDITIONS(Name)                                                                      \
    static bool Name##_same(Name##_val_ a, Name##_val_ b) {                                        \
        return Name##_val_number(a) == Name##_val_number(b);                                       \
    }                                                                                              \
    GO_MAP_EQUAL(Name, Name##_same);                                                               \
    static bool Name##_numbers(const Name##_entry *entry, int *key, int *val) {                    \
        *key = Name##_key_number(entry->key);                                                      \
        *val = Name##_val_number(entry->val);                                                      \
        return true;                                                                               \
    }                                                                                              \
    static bool Name##_do_take_any(int *key, int *val) {                                           \
        Name##_entry entry;                                                                        \
        return Name##_take_any(Name##_map, &entry) && Name##_numbers(&entry, key, val);            \
    }                                                                                              \
    static bool Name##_do_random(uint64_t seed, int *key, int *val) {                              \
        Name##_entry entry;                                                                        \
        return Name##_random(Name##_map, &seed, &entry) && Name##_numbers(&entry, key, val);       \
    }                                                                                              \
    static bool Name##_do_delete_at(int loop) {                                                    \
        return Name##_delete_at(&Name##_loops[loop]);                                              \
    }                                                                                              \
    static bool Name##_is_multiple(Name##_entry entry, void *divisor) {                            \
        return Name##_key_number(entry.key) % *(int *)divisor == 0;                                \
    }                                                                                              \
    static ptrdiff_t Name##_do_delete_multiples(int divisor) {                                     \
        return Name##_delete_func(Name##_map, Name##_is_multiple, &divisor);                       \
    }                                                                                              \
    static const Name##_key_ *Name##_keys_of(const int *numbers, int n) {                          \
        static Name##_key_ keys[LONGEST_BATCH];                                                    \
        for (int i = 0; i < n; i++)                                                                \
            keys[i] = Name##_key_of(numbers[i]);                                                   \
        return keys;                                                                               \
    }                                                                                              \
    static ptrdiff_t Name##_do_assign_many(const int *keys, const int *numbers, int n,             \
                                           bool by_slot) {                                         \
        Name##_val_ vals[LONGEST_BATCH], *slots[LONGEST_BATCH];                                    \
        for (int i = 0; i < n; i++)                                                                \
            vals[i] = Name##_val_of(numbers[i]);                                                   \
        ptrdiff_t done = -1;                                                                       \
        bool all =                                                                                 \
            by_slot ? Name##_try_slot_many(Name##_map, Name##_keys_of(keys, n), n, slots, &done)   \
                    : Name##_try_put_many(Name##_map, Name##_keys_of(keys, n), vals, n, &done);    \
        assert_int_equal(all, done == n);                                                          \
        for (ptrdiff_t i = 0; by_slot && i < done; i++)                                            \
            *slots[i] = vals[i];                                                                   \
        return done;                                                                               \
    }                                                                                              \
    static ptrdiff_t Name##_do_delete_many(const int *keys, int n) {                               \
        return Name##_delete_many(Name##_map, Name##_keys_of(keys, n), n);                         \
    }                                                                                              \
    static bool Name##_do_compare_copy(void) {                                                     \
        Name copy = Name##_make_seeded(NULL, 0, 1);                                                \
        Name##_copy(copy, Name##_map);                                                             \
        assert_int_equal(Name##_len(copy), Name##_len(Name##_map));                                \
        bool equal = Name##_equal(Name##_map, copy);                                               \
        assert_int_equal(Name##_equal(copy, Name##_map), equal);                                   \
        Name##_free(&copy);                                                                        \
        return equal;                                                                              \
    }                                                                                              \
    static const Additions Name##_additions = {                                                    \
        &Name##_subject,       Name##_do_take_any,         Name##_do_random,                       \
        Name##_do_delete_at,   Name##_do_delete_multiples, Name##_do_assign_many,                  \
        Name##_do_delete_many, Name##_do_compare_copy}

#endif
