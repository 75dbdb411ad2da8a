find_package(Threads REQUIRED)

bench_program(input input.c)
target_link_libraries(sync-input PRIVATE m)
add_library(sync_crew OBJECT crew.c)
target_link_libraries(sync_crew PUBLIC bench_harness Threads::Threads)

# sync_contender(NAME SOURCE [LINK ...] [INCLUDE ...] [DEFINE ...]) compiles SOURCE once for integer
# keys and once for strings.
function(sync_contender name source)
  cmake_parse_arguments(arg "" "" "LINK;INCLUDE;DEFINE" ${ARGN})
  bench_program(${name} $<TARGET_OBJECTS:sync_crew>)
  foreach(strings 0 1)
    set(part sync_${name}_${strings})
    add_library(${part} OBJECT ${source})
    target_compile_definitions(${part} PRIVATE STRING_KEYS=${strings} ${arg_DEFINE})
    target_include_directories(${part} SYSTEM PRIVATE ${arg_INCLUDE})
    target_link_libraries(${part} PRIVATE sync_crew ${arg_LINK})
    target_link_libraries(sync-${name} PRIVATE ${part})
  endforeach()
  set_target_properties(sync_${name}_1 PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # lint it once
endfunction()

sync_contender(gobits gobits.c LINK gobits::gobits)
bench_go_program()

# Boost has it from 1.83.
find_path(boost_include boost/unordered/concurrent_flat_map.hpp
          HINTS ${BENCH_BOOST_INCLUDE} ${conda}/include NO_CACHE)
if(boost_include)
  sync_contender(boost boost.cpp INCLUDE ${boost_include})
endif()

find_package(TBB CONFIG QUIET)
if(TBB_FOUND)
  sync_contender(tbb tbb.cpp LINK TBB::tbb)
endif()

find_package(libcuckoo CONFIG QUIET)
if(libcuckoo_FOUND)
  sync_contender(libcuckoo libcuckoo.cpp LINK libcuckoo::libcuckoo
                 DEFINE LIBCUCKOO_VERSION="${libcuckoo_VERSION}")
endif()
