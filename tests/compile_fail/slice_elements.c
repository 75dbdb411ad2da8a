/* In C++, elements that their bytes do not copy. C has none, so there each fault is an #error. */
#include <gobits/array.h>
#include <gobits/deque.h>
#include <gobits/vec.h>

#ifdef __cplusplus
#include <string>
#include <utility>

typedef std::pair<int, int> Pair;
GO_SLICE(Pairs, Pair);
GO_VEC(PairVec, Pairs);
GO_ARRAY(Pair2, Pairs, 2);

/* No function of a slice needs to construct an element. */
struct Id {
    explicit Id(int n) : number(n) {}
    int number;
};
GO_SLICE(Ids, Id);
GO_VEC(IdVec, Ids);
GO_DEQUE(IdQueue, Ids);

struct Person {
    std::string name;
};
#elif FAULT
#error "must be plain data"
#endif

#if FAULT == 1 /* must be plain data */
GO_SLICE(Strings, std::string);
#elif FAULT == 2 /* must be plain data */
GO_SLICE_TYPE(People, Person);
GO_VEC_TYPE(Crowd, People);
GO_SLICE_FUNCS(People, Person);
#endif
