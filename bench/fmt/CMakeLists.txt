bench_program(gobits gobits.c)
bench_program(snprintf snprintf.c)
bench_go_program()
