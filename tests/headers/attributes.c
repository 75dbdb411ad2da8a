/* The attributes that turn a mistake into a diagnostic, in the form of tests/compile_fail. */
#include <gobits/internal/platform/compiler.h>

GO_BEGIN_C_
GO_MUST_USE_ GO_API_ int exported(void);
GO_END_C_

GO_MUST_USE_ GO_INLINE_ int inlined(void) {
    return 1;
}

GO_MUST_USE_ GO_FUNC_ const char *plain(void) {
    return "";
}

GO_REFUSED_("the reason and the cure") GO_FUNC_ void refused(void) {}

int use(void) {
    (void)exported(); /* a cast says that the result is dropped on purpose */
#if FAULT == 1        /* unused-result */
    exported();
#elif FAULT == 2 /* unused-result */
    inlined();
#elif FAULT == 3 /* unused-result */
    plain();
#elif FAULT == 4 /* is unavailable: the reason and the cure */
    refused();
#endif
    return inlined() + *plain();
}
