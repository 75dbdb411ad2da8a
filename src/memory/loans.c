/*
 * A loan that has ended stays *idle* for the next request of its size, so that steady use does not
 * trouble the parent. Sizes are rounded up to *classes*, eight to each doubling, to make that
 * likely. Idle loans go back once they exceed an *allowance*, which follows the bytes in use.
 *
 *     in use:  loan <-> loan <-> loan
 *     idle:    loan --> loan --> loan     one for each class, the longest idle first
 *               |                 |
 *              loan              loan     more of the same class
 */
#include "loans.h"

#include <gobits/panic.h>

#include "../platform/sanitizer.h"
#include "regions.h"
#include "traits.h"

#define LOAN_ALIGN (2 * sizeof(void *))
#define IDLE_LEAST_ALLOWANCE ((size_t)128 << 10)

/* Stands just before the loan's bytes. */
typedef struct Loan {
    _Alignas(LOAN_ALIGN) struct Loan *next;
    union {
        struct Loan *previous; /* while in use */
        struct Loan *alike;    /* while idle */
    };
    size_t size; /* without this header */
    GoRegion_ *region;
    bool dense;
} Loan;

GO_STATIC_ASSERT_(sizeof(Loan) % LOAN_ALIGN == 0, "a loan's bytes are aligned as its header is");

struct GoLoans_ {
    const GoAlloc *owner, *parent;
    Loan *in_use, *idle;
    size_t in_use_bytes, idle_bytes;
    size_t peak;    /* the most in use since the last reset */
    size_t for_job; /* what the job before the last reset adds to the allowance */
};

static size_t loan_class(size_t size) {
    size_t unit = LOAN_ALIGN;
    while (size / 16 > unit)
        unit *= 2;
    return GO_ROUND_UP_(size, unit);
}

/* Allocates if `loan` is NULL, and frees if `size` is 0. */
static Loan *loan_ask_parent(const GoLoans_ *loans, Loan *loan, size_t size, bool dense) {
    size_t old_size = loan ? sizeof *loan + loan->size : 0;
    size_t new_size = size ? sizeof *loan + size : 0;
    if (loan) {
        go_region_remove_(loan->region);
        go_unpoison_(loan, old_size);
    }
    Loan *result = go_resize_as_(dense, loans->parent, loan, old_size, new_size, LOAN_ALIGN);
    if (result) {
        loan = result;
        loan->size = size;
        loan->dense = dense;
    }
    if (loan && size)
        loan->region = go_region_add_(loans->owner, loans->parent, loan + 1, loan->size);
    return result;
}

static void loan_link(GoLoans_ *loans, Loan *loan) {
    loan->previous = NULL;
    loan->next = loans->in_use;
    if (loan->next)
        loan->next->previous = loan;
    loans->in_use = loan;
    loans->in_use_bytes += loan->size;
    if (loans->peak < loans->in_use_bytes)
        loans->peak = loans->in_use_bytes;
}

static void loan_unlink(GoLoans_ *loans, Loan *loan) {
    *(loan->previous ? &loan->previous->next : &loans->in_use) = loan->next;
    if (loan->next)
        loan->next->previous = loan->previous;
    loans->in_use_bytes -= loan->size;
}

/* The link to the idle loans of this class, or the NULL that ends the list. */
static Loan **idle_find(GoLoans_ *loans, size_t size, bool dense) {
    Loan **link = &loans->idle;
    while (*link && ((*link)->size != size || (*link)->dense != dense))
        link = &(*link)->next;
    return link;
}

static Loan *idle_remove(GoLoans_ *loans, Loan **link) {
    Loan *loan = *link;
    if (loan->alike)
        loan->alike->next = loan->next;
    *link = loan->alike ? loan->alike : loan->next;
    loans->idle_bytes -= loan->size;
    return loan;
}

static void idle_add(GoLoans_ *loans, Loan *loan) {
    Loan **link = idle_find(loans, loan->size, loan->dense);
    loan->alike = *link;
    loan->next = *link ? (*link)->next : NULL;
    *link = loan;
    loans->idle_bytes += loan->size;
    go_poison_(loan + 1, loan->size);
}

static void idle_trim(GoLoans_ *loans, size_t allowance) {
    while (loans->idle && loans->idle_bytes > allowance) {
        Loan *loan = idle_remove(loans, &loans->idle);
        loan_ask_parent(loans, loan, 0, loan->dense);
    }
}

static size_t idle_allowance(const GoLoans_ *loans) {
    return IDLE_LEAST_ALLOWANCE + loans->in_use_bytes / 4 + loans->for_job;
}

char *go_loan_take_(GoLoans_ **loans, const GoAlloc *owner, const GoAlloc *parent, size_t *size,
                    bool dense) {
    if (!*loans) {
        *loans = go_allocate_(parent, sizeof **loans, LOAN_ALIGN);
        if (!*loans)
            return NULL;
        **loans = (GoLoans_){.owner = owner, .parent = parent};
    }
    *size = loan_class(*size);
    Loan **idle = idle_find(*loans, *size, dense);
    Loan *loan = *idle ? idle_remove(*loans, idle) : loan_ask_parent(*loans, NULL, *size, dense);
    if (!loan)
        return NULL;
    loan_link(*loans, loan);
    go_poison_(loan + 1, loan->size);
    return (char *)(loan + 1);
}

char *go_loan_resize_(GoLoans_ *loans, char *start, size_t size) {
    Loan *loan = (Loan *)start - 1;
    size = loan_class(size);
    if (size == loan->size)
        return start;
    /* A job that is repeated will want a loan of the old size again. */
    if (loan->size <= loans->for_job || *idle_find(loans, size, loan->dense))
        return NULL;
    loan_unlink(loans, loan);
    Loan *resized = loan_ask_parent(loans, loan, size, loan->dense);
    loan_link(loans, resized ? resized : loan);
    idle_trim(loans, idle_allowance(loans));
    return resized ? (char *)(resized + 1) : NULL;
}

bool go_loans_any_(const GoLoans_ *loans) {
    return loans && loans->in_use;
}

size_t go_loan_size_(const char *start) {
    return ((const Loan *)start - 1)->size;
}

void go_loan_end_(GoLoans_ *loans, char *start) {
    Loan *loan = (Loan *)start - 1;
    loan_unlink(loans, loan);
    size_t allowance = idle_allowance(loans);
    if (loan->size > allowance) {
        loan_ask_parent(loans, loan, 0, loan->dense);
        idle_trim(loans, allowance);
    } else {
        idle_trim(loans, allowance - loan->size);
        idle_add(loans, loan);
    }
}

void go_loans_end_all_(GoLoans_ **all, bool again) {
    GoLoans_ *loans = *all;
    if (!loans)
        return;
    while (loans->in_use) {
        Loan *loan = loans->in_use;
        go_region_empty_(loan->region);
        loan_unlink(loans, loan);
        idle_add(loans, loan);
    }
    /* All the sizes that a growing block passes through add up to a few times its last. */
    size_t most = loans->peak < GO_MAX_ALLOC_ / 4 ? 4 * loans->peak : GO_MAX_ALLOC_;
    loans->for_job = again ? most : 0;
    loans->peak = 0;
    idle_trim(loans, loans->for_job);
    if (!loans->for_job) {
        GO_ASSERT_(!loans->idle);
        go_release_(loans->parent, loans, sizeof *loans, LOAN_ALIGN);
        *all = NULL;
    }
}
