# Needs POSIX threads, and is left out without them.
find_package(Threads)
if(CMAKE_USE_PTHREADS_INIT)
  add_executable(wordcount wordcount.c)
  target_link_libraries(wordcount PRIVATE gobits::gobits Threads::Threads)
endif()
