# Needs POSIX threads and sockets, and is left out without them.
find_package(Threads)
if(UNIX AND CMAKE_USE_PTHREADS_INIT)
  add_executable(kv client.c commands.c main.c store.c)
  target_compile_definitions(kv PRIVATE _DEFAULT_SOURCE)
  target_link_libraries(kv PRIVATE gobits::gobits Threads::Threads)
endif()
