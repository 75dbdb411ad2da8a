/*
 * What every container does alike with the items that it owns.
 *
 * An *owner* is a vec, a deque, a buffer or a map. Owners nest, and the way from one to those
 * inside it leads through the user's `drop` and `copy`. So what the inner ones must know is kept
 * for each thread, in src/owner.c. Four rules hold everywhere:
 *
 *   1. An operation takes an item out, finishes its own work, and only then drops the item. So
 *      `drop` may use the container, and may panic.
 *   2. An item that is overwritten is dropped by go_drop_replaced_. An owner inside it is not freed
 *      if the new item holds a later state of the same owner, as after Go's
 *      `v := m[k]; v = append(v, x); m[k] = v`.
 *   3. An owner whose items have a `drop` is freed through go_free_nested_, which bounds the stack.
 *   4. Owned items are copied between go_begin_copies_ and go_end_copies_, which limit the depth.
 */
#ifndef GOBITS_INTERNAL_OWNER_H
#define GOBITS_INTERNAL_OWNER_H

#include <gobits/alloc.h>
#include <gobits/panic.h>

GO_BEGIN_C_

/* How a container drops and copies its items. Either is NULL if the user gave none. */
typedef struct GoOwner_ {
    void (*drop)(void *item);
    bool (*copy)(const GoAlloc *alloc, const void *from, void *to); /* the two may be the same */
} GoOwner_;

/*
 * Drops `old`, whose place `kept` has taken. Both have `size` bytes, and neither lies in the
 * container, which `drop` may change.
 */
GO_API_ void go_drop_replaced_(void (*drop)(void *), void *old, const void *kept, size_t size);

/*
 * For an owner that is about to be freed, even an empty one. Says whether that is the work of
 * go_drop_replaced_, and the new item holds an owner with the same identity. It must then be left
 * alone. `address` is where the user has it, or NULL, and `bytes` is it or a copy. `identity` reads
 * that of any such `size` bytes, and gives 0 for an owner that has never had memory.
 */
bool go_lives_on_(const void *address, const void *bytes, size_t size,
                  uint64_t (*identity)(const void *bytes));
/* The `identity` of a map or a sync map. */
uint64_t go_handle_identity_(const void *handle);

/*
 * The address of an owner, for the function above or go_allocator_around_. It is NULL for a
 * variable, which lies in no container, and which the compiler can then keep in registers.
 */
#define GO_UNLESS_LOCAL_(owner) (GO_IS_KNOWN_OBJECT_(owner) ? NULL : (const void *)(owner))
#if GO_GNU_
#define GO_IS_KNOWN_OBJECT_(address) (__builtin_object_size(address, 0) != (size_t)-1)
#else
#define GO_IS_KNOWN_OBJECT_(address) false
#endif

/*
 * A map's *identity* is its handle. An owner whose block can move draws a random one with its first
 * block, and stores it as a *seal*: the identity xor the block's address. Bytes that are only left
 * over from an owner, in a union whose other member has been assigned, then do not pass for it.
 */
GO_API_ uint64_t go_new_identity_(void);

GO_INLINE_ uint64_t go_identity_(uint64_t seal, uintptr_t block) {
    return seal ^ block;
}

/* The seal of an owner whose block has changed. 0 stands for no block, and for no seal yet. */
GO_INLINE_ uint64_t go_reseal_(uint64_t seal, uintptr_t old_block, uintptr_t block) {
    return (seal || old_block ? go_identity_(seal, old_block) : go_new_identity_()) ^ block;
}

/*
 * Calls free_now(owner). Deep inside other owners it may instead keep a copy of the owner's `size`
 * bytes, and pass that once the stack has unwound some way. `alloc` is the owner's.
 */
void go_free_nested_(void (*free_now)(void *), void *owner, size_t size, const GoAlloc *alloc);

/*
 * Emptying a container ends once its drops stop adding to it. This is how many drops that may take
 * with `count` items at the start. Call the second function if it takes more.
 */
GO_INLINE_ size_t go_most_drops_(size_t count) {
    return 2 * count + 65536;
}
GO_COLD_ GO_NORETURN_ void go_panic_refilled_(void);

/* The deepest nest of owners that can be copied. WebAssembly and Windows have small stacks. */
#if defined(__wasm__) || defined(_WIN32)
#define GO_COPY_DEPTH_MAX_ 500
#else
#define GO_COPY_DEPTH_MAX_ 4000
#endif

/* False past the limit. Otherwise go_end_copies_ must follow. */
GO_API_ bool go_begin_copies_(void);
GO_API_ void go_end_copies_(void);
/* Says why a copy has just failed: the depth, or else memory. */
GO_API_ GO_COLD_ GO_NORETURN_ void go_panic_copy_failed_(void);

GO_INLINE_ void go_must_copy_(bool succeeded) {
    if (GO_UNLIKELY_(!succeeded))
        go_panic_copy_failed_();
}

/* Forgets the thread's drops and copies, which a panic or an exception is about to cut short. */
GO_API_ void go_abandon_owners_(void);

GO_END_C_

/* GO_UNWIND_OWNERS_(statement) runs the statement, and abandons the owners if it throws. */
#if defined(__cplusplus) && (defined(__cpp_exceptions) || defined(_CPPUNWIND))
#define GO_UNWIND_OWNERS_(statement)                                                               \
    try {                                                                                          \
        statement;                                                                                 \
    } catch (...) {                                                                                \
        go_abandon_owners_();                                                                      \
        throw;                                                                                     \
    }
#else
#define GO_UNWIND_OWNERS_(statement) statement;
#endif

/*
 * The zero that a container makes lives on the container's allocator, if it is itself a vec, a
 * deque or a buffer. GO_ALLOC_OFFSET_(T, Item) is where such an item has its allocator, and 0 for
 * any other. `T` is the type as the user wrote it, which is no array, and `Item` a typedef of it.
 *
 * C cannot ask whether a struct has a member. So a vec or deque `Name` has the tag
 * GO_VEC_TAG_(Name), and this compares the type with the one that its first word would then name.
 */
#define GO_VEC_TAG_(Name) GoVec_##Name
#define GO_VEC_ALLOC_OFFSET_ (3 * sizeof(void *))
#define GO_BUFFER_ALLOC_OFFSET_ (4 * sizeof(void *))
struct GoBuffer;

#ifdef __cplusplus
extern "C++" {
template <class T>
constexpr auto go_alloc_offset_(int) -> decltype(sizeof(&T::seal_) + sizeof(&T::alloc_)) {
    return std::is_same<T, GoBuffer>::value ? GO_BUFFER_ALLOC_OFFSET_ : GO_VEC_ALLOC_OFFSET_;
}
template <class T> constexpr size_t go_alloc_offset_(...) {
    return 0;
}
}
#define GO_ALLOC_OFFSET_(T, Item) go_alloc_offset_<Item>(0)
#else
/* clang-format off */
#define GO_ALLOC_OFFSET_(T, Item) _Generic((Item *)0, \
    GO_TYPEOF_(GO_AS_VEC_(T)) *: GO_VEC_ALLOC_OFFSET_, \
    struct GoBuffer *: GO_BUFFER_ALLOC_OFFSET_, \
    default: 0)
/* clang-format on */
#define GO_AS_VEC_(T) GO_SECOND_(GO_KEYWORD_##T, struct GoVec_##T, ~)
#define GO_SECOND_(...) GO_SECOND_OF_(__VA_ARGS__)
#define GO_SECOND_OF_(a, b, ...) b

/* A type that begins with one of these is no vec, and may go on with words that no tag can. */
struct GoNoVec_;
#define GO_NO_VEC_ ~, struct GoNoVec_,
#define GO_KEYWORD_char GO_NO_VEC_
#define GO_KEYWORD_const GO_NO_VEC_
#define GO_KEYWORD_double GO_NO_VEC_
#define GO_KEYWORD_enum GO_NO_VEC_
#define GO_KEYWORD_float GO_NO_VEC_
#define GO_KEYWORD_int GO_NO_VEC_
#define GO_KEYWORD_long GO_NO_VEC_
#define GO_KEYWORD_short GO_NO_VEC_
#define GO_KEYWORD_signed GO_NO_VEC_
#define GO_KEYWORD_struct GO_NO_VEC_
#define GO_KEYWORD_typeof GO_NO_VEC_
#define GO_KEYWORD_typeof_unqual GO_NO_VEC_
#define GO_KEYWORD_union GO_NO_VEC_
#define GO_KEYWORD_unsigned GO_NO_VEC_
#define GO_KEYWORD_volatile GO_NO_VEC_
#define GO_KEYWORD__Atomic GO_NO_VEC_
#define GO_KEYWORD__BitInt GO_NO_VEC_
#define GO_KEYWORD__Complex GO_NO_VEC_
#define GO_KEYWORD___int128 GO_NO_VEC_
#define GO_KEYWORD___typeof GO_NO_VEC_
#define GO_KEYWORD___typeof__ GO_NO_VEC_
#endif

/* Makes a container's zero. `alloc` is the container's, and `alloc_offset` as above. */
GO_INLINE_ void go_make_zero_(void *item, size_t size, size_t alloc_offset, const GoAlloc *alloc) {
    memset(item, 0, size);
    if (alloc_offset && alloc && alloc != go_heap())
        memcpy((char *)item + alloc_offset, &alloc, sizeof alloc);
}

#endif
