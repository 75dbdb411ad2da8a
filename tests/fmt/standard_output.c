/* GO_PRINTF() and GO_PRINTLN(). CMakeLists.txt has what this must print. */
#include <gobits/fmt.h>

int main(void) {
    GO_PRINTF("plain|");
    GO_PRINTF("%d\n", 1);
    GO_PRINTLN();
    GO_PRINTLN((long)2);
    GO_PRINTLN((3));
    return GO_PRINTLN("a", GO_STR("b"), 4.5, (bool)1);
}
