/*
 * The untyped core of deques, and the bodies of the macros of <gobits/deque.h>. A deque is a vec
 * whose block is a *ring*: its capacity is 0 or a power of two, and its elements start at the
 * *head* and may wrap round. None is ever doomed.
 *
 *     ring -> [ the last elements | spare | the first elements ]
 *                                           ^head
 */
#ifndef GOBITS_INTERNAL_SLICE_DEQUE_H
#define GOBITS_INTERNAL_SLICE_DEQUE_H

#include <gobits/internal/slice/declare_vec.h>

GO_BEGIN_C_

typedef struct GO_MAY_ALIAS_ GoRawDeque_ {
    GoRawVec_ vec;
    ptrdiff_t head;
    ptrdiff_t low; /* a pop from this length or less shrinks the ring first, or panics at 0 */
} GoRawDeque_;

/* Element i from the front, unchecked. */
GO_INLINE_ void *go_deque_at_(const GoRawDeque_ *d, size_t size, ptrdiff_t i) {
    return d->vec.ptr + (size_t)((d->head + i) & (d->vec.cap - 1)) * size;
}

/* Each of these four is a GoVecChange_. The first makes room for n more elements. */
GO_API_ bool go_deque_grow_(const GoVecType_ *type, void *deque, ptrdiff_t n,
                            GoOnFailure_ on_failure);
/* Makes the capacity at least n, and keeps pops from lowering it. */
GO_API_ bool go_deque_reserve_(const GoVecType_ *type, void *deque, ptrdiff_t n,
                               GoOnFailure_ on_failure);
/* Makes the capacity the least that holds n, which is at least the length. */
GO_API_ bool go_deque_fit_(const GoVecType_ *type, void *deque, ptrdiff_t n,
                           GoOnFailure_ on_failure);
/* Panics unless there are n elements to pop, 0 or 1. Then gives memory back if it should, and can.
 */
GO_API_ bool go_deque_ebb_(const GoVecType_ *type, void *deque, ptrdiff_t n,
                           GoOnFailure_ on_failure);

/* As go_vec_drop_all_(). */
GO_API_ void go_deque_drop_all_(const GoVecType_ *type, void *deque, void *room);

/* Fills the empty deque `to` as go_vec_add_copies_() would. On failure it is still empty. */
GO_API_ bool go_deque_clone_(const GoVecType_ *type, void *to, const void *from, void *room,
                             GoOnFailure_ on_failure);

GO_END_C_

#define GO_DEQUE_STRUCT_(Name, Slice, slice_arg)                                                   \
    GO_REQUIRE_SLICE_(Slice);                                                                      \
    enum { Name##_must_be_a_deque_type_declared_once_with_GO_DEQUE_ };                             \
    GO_VEC_LIKE_STRUCT_(Name, Slice, slice_arg, GO_CODE_DEQUE_, ring_, ptrdiff_t head_;            \
                        ptrdiff_t low_;)

#define GO_DEQUE_ALL_FUNCS_(Name, Slice, name_arg, slice_arg)                                      \
    GO_ONLY_ONCE_(Name, GO_DEQUE)                                                                  \
    GO_STATIC_ASSERT_(sizeof(Name##_must_be_a_deque_type_declared_once_with_GO_DEQUE_), "");       \
    GO_MARK_LINKAGE_(Name##_must_have_GO_DEQUE_with_GO_EXTERN_, name_arg);                         \
    GO_VEC_LIKE_FUNCS_(Name, Slice, name_arg, slice_arg, GO_DEQUE, ring_,                          \
                       (to_->head_ = from_->head_, to_->low_ = from_->low_), go_deque_drop_all_)   \
    GO_DEQUE_END_FUNCS_(Name, Slice##_plain_, GO_MUST_USE_IF_OWNED_(slice_arg))                    \
    GO_DEQUE_WHOLE_FUNCS_(Name, Slice##_elem_, Slice##_plain_, GO_NEEDS_COPY_(slice_arg))          \
    GO_END_DECL_

/*
 * Elements are stored as members of a Name_slot_, which tells the compiler that the deque's own
 * fields stay as they are. A slot that could hold a pointer is wiped, for the sake of a collector.
 */
#define GO_DEQUE_END_FUNCS_(Name, T, must_use)                                                     \
    typedef struct Name##_slot_ {                                                                  \
        T x;                                                                                       \
    } Name##_slot_;                                                                                \
    GO_INLINE_ Name##_slot_ *Name##_slot_at_(const Name *v_, ptrdiff_t i_) {                       \
        return (Name##_slot_ *)(void *)v_->ring_ + ((v_->head_ + i_) & (v_->cap - 1));             \
    }                                                                                              \
    GO_VEC_TWINS_(, Name, push_back, (, T x_), (, x_)) {                                           \
        ptrdiff_t len_ = v_->len;                                                                  \
        if (GO_UNLIKELY_(len_ >= v_->cap) && !Name##_change_(v_, go_deque_grow_, 1, on_failure_))  \
            return false;                                                                          \
        Name##_slot_at_(v_, len_)->x = x_;                                                         \
        v_->len = len_ + 1;                                                                        \
        return true;                                                                               \
    }                                                                                              \
    GO_VEC_TWINS_(, Name, push_front, (, T x_), (, x_)) {                                          \
        ptrdiff_t len_ = v_->len;                                                                  \
        if (GO_UNLIKELY_(len_ >= v_->cap) && !Name##_change_(v_, go_deque_grow_, 1, on_failure_))  \
            return false;                                                                          \
        Name##_slot_at_(v_, -1)->x = x_;                                                           \
        v_->head_ = (v_->head_ - 1) & (v_->cap - 1);                                               \
        v_->len = len_ + 1;                                                                        \
        return true;                                                                               \
    }                                                                                              \
    GO_INLINE_ T Name##_pop_(Name *v_, bool front_) {                                              \
        ptrdiff_t len_ = v_->len;                                                                  \
        if (GO_UNLIKELY_(len_ <= v_->low_))                                                        \
            Name##_change_(v_, go_deque_ebb_, 1, GO_OR_PANIC_);                                    \
        Name##_slot_ *slot_ = front_ ? (Name##_slot_ *)(void *)v_->ring_ + v_->head_               \
                                     : Name##_slot_at_(v_, len_ - 1);                              \
        T x_ = slot_->x;                                                                           \
        ptrdiff_t head_ = (v_->head_ + 1) & (v_->cap - 1);                                         \
        if (GO_NUMBER_KIND_(x_) == GO_NOT_A_NUMBER_TYPE_ && GO_ALIGNOF_(T) >= GO_ALIGNOF_(void *)) \
            memset((void *)slot_, 0, sizeof x_);                                                   \
        if (front_)                                                                                \
            v_->head_ = head_;                                                                     \
        v_->len = len_ - 1;                                                                        \
        return x_;                                                                                 \
    }                                                                                              \
    must_use GO_FUNC_ T Name##_pop_front(Name *v_) {                                               \
        return Name##_pop_(v_, true);                                                              \
    }                                                                                              \
    must_use GO_FUNC_ T Name##_pop_back(Name *v_) {                                                \
        return Name##_pop_(v_, false);                                                             \
    }

#define GO_DEQUE_WHOLE_FUNCS_(Name, Element, T, needs_copy)                                        \
    GO_FUNC_ Element *Name##_at(const Name *v_, ptrdiff_t i_) {                                    \
        Element *ring_ = v_->ring_; /* read before the check, so that a loop can hoist them */     \
        size_t place_ = ((size_t)v_->head_ + (size_t)i_) & (size_t)(v_->cap - 1);                  \
        go_check_index_(i_, v_->len);                                                              \
        return ring_ + place_;                                                                     \
    }                                                                                              \
    GO_VEC_SET_FUNC_(Name, T)                                                                      \
    GO_FUNC_ void Name##_clear(Name *v_) {                                                         \
        GO_ROOM_(T, room_, 1);                                                                     \
        if (Name##_owns_)                                                                          \
            go_deque_drop_all_(Name##_type_(false), v_, (void *)room_);                            \
        v_->len = 0;                                                                               \
        if (v_->low_)                                                                              \
            Name##_change_(v_, go_deque_ebb_, 0, GO_OR_PANIC_);                                    \
    }                                                                                              \
    GO_VEC_TWINS_(, Name, reserve, (, ptrdiff_t n_), (, n_)) {                                     \
        return Name##_change_(v_, go_deque_reserve_, n_, on_failure_);                             \
    }                                                                                              \
    GO_VEC_TWINS_(, Name, shrink, (), ()) {                                                        \
        return Name##_change_(v_, go_deque_fit_, v_->len, on_failure_);                            \
    }                                                                                              \
    GO_VEC_CLONE_FUNCS_(needs_copy, Name) {                                                        \
        GO_ROOM_(T, room_, 1);                                                                     \
        return go_deque_clone_(Name##_type_(true), to_, from_, (void *)room_, on_failure_);        \
    }

#endif
