/* In C++, keys and values that their bytes do not copy. C has none, so there each is an #error. */
#include <gobits/set.h>

#ifdef __cplusplus
#include <string>
#include <utility>

typedef std::pair<int, int> Pair;
GO_MAP(Spans, int, Pair);

struct Person {
    int id;
    std::string name;
};
uint64_t hash(std::string key, uint64_t seed);
bool equal(std::string a, std::string b);
#elif FAULT
#error "no destructor or copy constructor"
#endif

#if FAULT == 1 /* no destructor or copy constructor */
GO_MAP(Names, int, std::string);
#elif FAULT == 2 /* no destructor or copy constructor */
GO_MAP(People, int, Person);
#elif FAULT == 3 /* no destructor or copy constructor */
GO_SET_CUSTOM(Names, std::string, hash, equal);
#endif
