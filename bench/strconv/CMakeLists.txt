bench_program(input input.c)
bench_program(gobits gobits.c)
bench_program(std std.cpp)
bench_go_program()
