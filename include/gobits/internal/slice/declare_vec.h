/*
 * The bodies of the macros of <gobits/vec.h>, and the parts that those of <gobits/deque.h> share.
 * `name_arg` and `slice_arg` are Name and Slice as the user wrote them, with their options.
 */
#ifndef GOBITS_INTERNAL_SLICE_DECLARE_VEC_H
#define GOBITS_INTERNAL_SLICE_DECLARE_VEC_H

#include <gobits/internal/fmt/shape.h>
#include <gobits/internal/slice/declare.h>
#include <gobits/internal/slice/vec.h>

#define GO_VEC_OWNS_(slice_arg) (GO_OPTION_LENGTH_(slice_arg) > 1)

#define GO_VEC_STRUCT_(Name, Slice, slice_arg)                                                     \
    GO_REQUIRE_SLICE_(Slice);                                                                      \
    GO_MARK_VEC_(Name);                                                                            \
    GO_VEC_LIKE_STRUCT_(Name, Slice, slice_arg, GO_CODE_VEC_, ptr, )

/* The fields of a GoRawVec_, and `more`. Of `impl_` only the type is used: see fmt/shape.h. */
#define GO_VEC_LIKE_STRUCT_(Name, Slice, slice_arg, code, block, more)                             \
    enum { Name##_type_owns_ = GO_VEC_OWNS_(slice_arg) };                                          \
    struct Name##_impl_ {                                                                          \
        GO_FMT_SHAPE_(code, Slice##_elem_);                                                        \
    };                                                                                             \
    typedef struct GO_VEC_TAG_(Name) {                                                             \
        Slice##_elem_ *block;                                                                      \
        ptrdiff_t len, cap;                                                                        \
        union {                                                                                    \
            const GoAlloc *alloc_;                                                                 \
            struct Name##_impl_ *impl_;                                                            \
        };                                                                                         \
        uint32_t doomed_, seal_;                                                                   \
        more                                                                                       \
    } Name

#define GO_VEC_ALL_FUNCS_(Name, Slice, name_arg, slice_arg)                                        \
    GO_ONLY_ONCE_(Name, GO_VEC)                                                                    \
    GO_REQUIRE_VEC_(Name);                                                                         \
    GO_MARK_LINKAGE_(Name##_must_have_GO_VEC_with_GO_EXTERN_, name_arg);                           \
    GO_VEC_LIKE_FUNCS_(Name, Slice, name_arg, slice_arg, GO_VEC, ptr, , go_vec_drop_all_)          \
    GO_VEC_IN_PLACE_FUNCS_(Name, Slice, Slice##_plain_, GO_MUST_USE_IF_OWNED_(slice_arg))          \
    GO_VEC_MOVING_FUNCS_(Name, Slice, Slice##_plain_, GO_NEEDS_COPY_(slice_arg))                   \
    GO_END_DECL_

/* To ignore an owned element that was removed is to leak it. */
#define GO_MUST_USE_IF_OWNED_(slice_arg) GO_BY_OPTION_(GO_MUST_USE_IF_OWNED, slice_arg)
#define GO_MUST_USE_IF_OWNED0_
#define GO_MUST_USE_IF_OWNED2_ GO_MUST_USE_
#define GO_MUST_USE_IF_OWNED3_ GO_MUST_USE_

/*
 * The descriptor, init and free. Name_change_ calls a slow path. It passes a copy of a local
 * container, whose address then never escapes, so the compiler can keep all of it in registers. It
 * does so only if the copy is made field by field; `move_more` copies those beyond a vec's.
 */
#define GO_VEC_LIKE_FUNCS_(Name, Slice, name_arg, slice_arg, macro, block, move_more, drop_all)    \
    GO_REQUIRE_SLICE_(Slice);                                                                      \
    GO_STATIC_ASSERT_(sizeof(Slice##_elem_) > 0, #macro " needs elements that have a size");       \
    GO_STATIC_ASSERT_(GO_VEC_OWNS_(slice_arg) >= (int)Name##_type_owns_, #Name                     \
                      ": " #macro "_FUNCS needs the GO_OWNED that " #macro "_TYPE was given");     \
    enum { Name##_owns_ = GO_VEC_OWNS_(slice_arg) };                                               \
    typedef Slice##_plain_ Name##_item_;                                                           \
    GO_OWNER_FUNCS_(Name, Slice##_plain_, slice_arg)                                               \
    GO_FUNC_ const GoVecType_ *Name##_own_type_(void) {                                            \
        static const GoVecType_ type_ = {sizeof(Name##_item_), GO_ALIGNOF_(Name##_item_),          \
                                         GO_OWNER_(Name, slice_arg)};                              \
        return &type_;                                                                             \
    }                                                                                              \
    GO_CALL_(GO_BY_OPTION_(GO_VEC_LINKAGE, name_arg), Name, #macro GO_TEXT_OF_(slice_arg))         \
    GO_INLINE_ Name *Name##_move_(Name *to_, const Name *from_) {                                  \
        to_->block = from_->block, to_->len = from_->len, to_->cap = from_->cap;                   \
        to_->alloc_ = from_->alloc_, to_->doomed_ = from_->doomed_, to_->seal_ = from_->seal_;     \
        move_more;                                                                                 \
        return to_;                                                                                \
    }                                                                                              \
    GO_INLINE_ bool Name##_change_(Name *v_, GoVecChange_ change_, ptrdiff_t n_,                   \
                                   GoOnFailure_ on_failure_) {                                     \
        bool local_ = GO_IS_KNOWN_OBJECT_(v_);                                                     \
        Name copy_, *target_ = local_ ? Name##_move_(&copy_, v_) : v_;                             \
        bool done_ = change_(Name##_type_(!v_->block), target_, n_, on_failure_);                  \
        if (local_)                                                                                \
            Name##_move_(v_, target_);                                                             \
        return done_ || on_failure_ == GO_OR_PANIC_;                                               \
    }                                                                                              \
    GO_FUNC_ void Name##_init(Name *v_, const GoAlloc *alloc_) {                                   \
        memset((void *)v_, 0, sizeof *v_);                                                         \
        v_->alloc_ = alloc_;                                                                       \
    }                                                                                              \
    GO_FUNC_ void Name##_free_now_(void *v_) {                                                     \
        GO_ROOM_(Name##_item_, room_, 1);                                                          \
        drop_all(Name##_type_(false), v_, (void *)room_);                                          \
        go_vec_release_(Name##_type_(false), v_);                                                  \
    }                                                                                              \
    GO_FUNC_ void Name##_free(Name *v_) {                                                          \
        bool local_ = !Name##_owns_ && GO_IS_KNOWN_OBJECT_(v_);                                    \
        Name copy_, *target_ = local_ ? Name##_move_(&copy_, v_) : v_;                             \
        go_vec_free_(Name##_type_(false), target_, sizeof *v_,                                     \
                     Name##_owns_ ? Name##_free_now_ : NULL);                                      \
        if (local_)                                                                                \
            Name##_move_(v_, target_);                                                             \
    }

/*
 * Name_type_ gives the descriptor; `first` says that the container is to get its first block. With
 * GO_EXTERN it comes from the one file that then compiles `drop` and `copy`.
 */
#define GO_VEC_LINKAGE0_(Name, text)                                                               \
    GO_INLINE_ const GoVecType_ *Name##_type_(GO_UNUSED_ bool first_) {                            \
        return Name##_own_type_();                                                                 \
    }
#define GO_VEC_LINKAGE1_(Name, text)                                                               \
    GO_SIGNATURE_FUNC_(Name##_signature_, Name##_item_, text)                                      \
    GO_BEGIN_C_                                                                                    \
    const GoVecType_ *Name##_shared_type_(const GoSignature_ *declared_);                          \
    GO_END_C_                                                                                      \
    GO_INLINE_ const GoVecType_ *Name##_type_(bool first_) {                                       \
        return Name##_shared_type_(first_ ? Name##_signature_() : NULL);                           \
    }

#define GO_VEC_LIKE_DEFINITIONS_(Name, macro)                                                      \
    GO_ONLY_ONCE_(Name, macro##_DEFINE)                                                            \
    GO_REQUIRE_EXTERN_(Name##_must_have_##macro##_with_GO_EXTERN_, Name);                          \
    const GoVecType_ *Name##_shared_type_(const GoSignature_ *declared_) {                         \
        if (declared_)                                                                             \
            go_check_signature_(#Name, declared_, Name##_signature_());                            \
        return Name##_own_type_();                                                                 \
    }                                                                                              \
    GO_END_DECL_

#define GO_VEC_IN_PLACE_FUNCS_(Name, Slice, T, must_use)                                           \
    GO_FUNC_ Slice##_elem_ *Name##_at(const Name *v_, ptrdiff_t i_) {                              \
        Slice##_elem_ *ptr_ = v_->ptr; /* read before the check, so that a loop can hoist it */    \
        go_check_index_(i_, v_->len);                                                              \
        return ptr_ + i_;                                                                          \
    }                                                                                              \
    GO_MUST_USE_ GO_FUNC_ Slice Name##_view(const Name *v_) {                                      \
        Slice s_ = {v_->ptr, v_->len, v_->len};                                                    \
        return s_;                                                                                 \
    }                                                                                              \
    GO_VEC_SET_FUNC_(Name, T)                                                                      \
    GO_FUNC_ void Name##_delete(Name *v_, ptrdiff_t lo_, ptrdiff_t hi_) {                          \
        GO_ROOM_(T, room_, 1);                                                                     \
        go_check_slice_(lo_, hi_, v_->len, GO_LIMIT_LENGTH_);                                      \
        if (Name##_owns_)                                                                          \
            go_vec_drop_(Name##_type_(false), v_, lo_, hi_, (void *)room_);                        \
        else                                                                                       \
            v_->len =                                                                              \
                go_slice_delete_(&Slice##_type_, Slice##_raw_(Name##_view(v_)), lo_, hi_).len;     \
    }                                                                                              \
    GO_FUNC_ void Name##_truncate(Name *v_, ptrdiff_t n_) {                                        \
        go_check_slice_(0, n_, v_->len, GO_LIMIT_LENGTH_);                                         \
        if (Name##_owns_)                                                                          \
            Name##_delete(v_, n_, v_->len);                                                        \
        else                                                                                       \
            v_->len = n_;                                                                          \
    }                                                                                              \
    GO_FUNC_ void Name##_clear(Name *v_) {                                                         \
        GO_ROOM_(T, room_, 1);                                                                     \
        if (Name##_owns_)                                                                          \
            go_vec_drop_all_(Name##_type_(false), v_, (void *)room_);                              \
        else                                                                                       \
            v_->len = 0;                                                                           \
    }                                                                                              \
    must_use GO_FUNC_ T Name##_pop(Name *v_) {                                                     \
        go_check_index_(v_->len - 1, v_->len);                                                     \
        return v_->ptr[--v_->len];                                                                 \
    }                                                                                              \
    must_use GO_FUNC_ T Name##_take(Name *v_, ptrdiff_t i_) {                                      \
        T x_ = *Name##_at(v_, i_);                                                                 \
        v_->len = go_slice_delete_(&Slice##_type_, Slice##_raw_(Name##_view(v_)), i_, i_ + 1).len; \
        return x_;                                                                                 \
    }

#define GO_VEC_SET_FUNC_(Name, T)                                                                  \
    GO_FUNC_ void Name##_set(Name *v_, ptrdiff_t i_, T x_) {                                       \
        T *place_ = (T *)Name##_at(v_, i_), old_ = *place_;                                        \
        *place_ = x_;                                                                              \
        if (Name##_owns_)                                                                          \
            go_drop_replaced_(Name##_type_(false)->owner.drop, (void *)&old_, (void *)&x_,         \
                              sizeof x_);                                                          \
    }

#define GO_VEC_MOVING_FUNCS_(Name, Slice, T, needs_copy)                                           \
    GO_VEC_TWINS_(, Name, push, (, T x_), (, x_)) {                                                \
        ptrdiff_t len_ = v_->len;                                                                  \
        if (GO_UNLIKELY_(len_ >= v_->cap) && !Name##_change_(v_, go_vec_grow_, 1, on_failure_))    \
            return false;                                                                          \
        ((T *)v_->ptr)[len_] = x_;                                                                 \
        v_->len = len_ + 1;                                                                        \
        return true;                                                                               \
    }                                                                                              \
    GO_VEC_TWINS_(, Name, reserve, (, ptrdiff_t n_), (, n_)) {                                     \
        if (GO_UNLIKELY_(n_ < 0))                                                                  \
            go_panic_grow_();                                                                      \
        return n_ <= v_->cap || Name##_change_(v_, go_vec_grow_, n_ - v_->len, on_failure_);       \
    }                                                                                              \
    GO_VEC_TWINS_(, Name, insert, (, ptrdiff_t i_, T x_), (, i_, x_)) {                            \
        go_check_slice_(i_, v_->len, v_->len, GO_LIMIT_LENGTH_);                                   \
        if (!Name##_reserve_(v_, v_->len + 1, on_failure_))                                        \
            return false;                                                                          \
        T *place_ = (T *)v_->ptr + i_;                                                             \
        memmove((void *)(place_ + 1), (void *)place_, (size_t)(v_->len++ - i_) * sizeof x_);       \
        *place_ = x_;                                                                              \
        return true;                                                                               \
    }                                                                                              \
    GO_VEC_TWINS_(needs_copy, Name, extend, (, Slice s_), (, s_)) {                                \
        GO_ROOM_(T, room_, 1);                                                                     \
        if (Name##_owns_)                                                                          \
            return go_vec_add_copies_(Name##_type_(!v_->ptr), v_, (void *)s_.ptr, s_.len,          \
                                      (void *)room_, on_failure_);                                 \
        if (s_.len <= 0)                                                                           \
            return true;                                                                           \
        if (GO_UNLIKELY_(s_.len > v_->cap - v_->len)) {                                            \
            size_t offset_ = (uintptr_t)s_.ptr - (uintptr_t)v_->ptr;                               \
            bool from_itself_ = offset_ < (size_t)v_->cap * sizeof(T);                             \
            if (!Name##_change_(v_, go_vec_grow_, s_.len, on_failure_))                            \
                return false;                                                                      \
            if (from_itself_)                                                                      \
                s_.ptr = (T *)(void *)((char *)v_->ptr + offset_);                                 \
        }                                                                                          \
        go_move_((void *)(v_->ptr + v_->len), (void *)s_.ptr, (size_t)s_.len * sizeof(T));         \
        v_->len += s_.len;                                                                         \
        return true;                                                                               \
    }                                                                                              \
    GO_VEC_TWINS_(, Name, resize, (, ptrdiff_t n_), (, n_)) {                                      \
        if (!Name##_reserve_(v_, n_, on_failure_))                                                 \
            return false;                                                                          \
        if (Name##_owns_ && n_ < v_->len) {                                                        \
            Name##_truncate(v_, n_);                                                               \
            return true;                                                                           \
        }                                                                                          \
        go_vec_zero_(&Slice##_type_, Slice##_alloc_offset_, v_->alloc_, (void *)v_->ptr, v_->len,  \
                     n_);                                                                          \
        v_->len = n_;                                                                              \
        return true;                                                                               \
    }                                                                                              \
    GO_VEC_TWINS_(, Name, shrink, (), ()) {                                                        \
        return Name##_change_(v_, go_vec_fit_, v_->len, on_failure_);                              \
    }                                                                                              \
    GO_VEC_CLONE_FUNCS_(needs_copy, Name) {                                                        \
        return go_vec_add_copies_(Name##_type_(true), to_, (void *)from_->ptr, from_->len, NULL,   \
                                  on_failure_);                                                    \
    }

/*
 * Name_verb and Name_try_verb, which take the container and `parameters`, each of those after a
 * comma. Both call Name_verb_, whose body follows. It has `on_failure_` too.
 */
#define GO_VEC_TWINS_(attributes, Name, verb, parameters, arguments)                               \
    GO_INLINE_ bool Name##_##verb##_(Name *v_ GO_UNWRAP_ parameters, GoOnFailure_ on_failure_);    \
    attributes GO_FUNC_ void Name##_##verb(Name *v_ GO_UNWRAP_ parameters) {                       \
        Name##_##verb##_(v_ GO_UNWRAP_ arguments, GO_OR_PANIC_);                                   \
    }                                                                                              \
    attributes GO_FUNC_ bool Name##_try_##verb(Name *v_ GO_UNWRAP_ parameters) {                   \
        return Name##_##verb##_(v_ GO_UNWRAP_ arguments, GO_OR_REPORT_);                           \
    }                                                                                              \
    GO_INLINE_ bool Name##_##verb##_(Name *v_ GO_UNWRAP_ parameters, GoOnFailure_ on_failure_)

/* Name_clone and Name_try_clone. The body that follows fills *to_, which is empty, from *from_. */
#define GO_VEC_CLONE_FUNCS_(attributes, Name)                                                      \
    GO_INLINE_ bool Name##_clone_(Name *to_, const Name *from_, GoOnFailure_ on_failure_);         \
    attributes GO_FUNC_ bool Name##_try_clone(const GoAlloc *alloc_, Name from_, Name *out_) {     \
        Name to_;                                                                                  \
        Name##_init(&to_, alloc_);                                                                 \
        if (!Name##_clone_(&to_, &from_, GO_OR_REPORT_))                                           \
            return false;                                                                          \
        *out_ = to_;                                                                               \
        return true;                                                                               \
    }                                                                                              \
    GO_MUST_USE_ attributes GO_FUNC_ Name Name##_clone(const GoAlloc *alloc_, Name from_) {        \
        Name to_;                                                                                  \
        Name##_init(&to_, alloc_);                                                                 \
        Name##_clone_(&to_, &from_, GO_OR_PANIC_);                                                 \
        return to_;                                                                                \
    }                                                                                              \
    GO_INLINE_ bool Name##_clone_(Name *to_, const Name *from_, GoOnFailure_ on_failure_)

#endif
