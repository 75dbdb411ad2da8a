# Each folder here with a CMakeLists.txt is a suite. README.md says how to add one.
enable_language(CXX)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(BENCH_GO "" CACHE STRING "The go command; by default conda's, else the one on PATH")
set(BENCH_BOOST_INCLUDE "" CACHE STRING "Boost's headers; by default conda's, else the system's")
set(conda "$ENV{CONDA_PREFIX}")
if(BENCH_GO)
  set(go ${BENCH_GO})
else()
  find_program(go go HINTS ${conda}/bin NO_CACHE)
endif()

string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
string(STRIP "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${type}}" bench_flags)

add_library(bench_harness STATIC harness/harness.c)
target_include_directories(bench_harness PUBLIC harness)
target_compile_definitions(bench_harness PUBLIC _GNU_SOURCE)

# bench_program(NAME SOURCE...) makes the target SUITE-NAME: a contender's worker, or a program that
# writes a job's input.
function(bench_program name)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME suite)
  add_executable(${suite}-${name} ${ARGN})
  target_link_libraries(${suite}-${name} PRIVATE bench_harness)
  if(name MATCHES "^gobits")
    target_link_libraries(${suite}-${name} PRIVATE gobits::gobits)
  endif()
  set_property(GLOBAL APPEND PROPERTY bench_programs ${suite}-${name})
endfunction()

# bench_go_program() makes SUITE-go from the suite's go/ folder, if there is a Go.
function(bench_go_program)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME suite)
  if(go)
    add_custom_target(${suite}-go ALL
      COMMAND ${CMAKE_COMMAND} -E env CGO_ENABLED=0 GOCACHE=${PROJECT_BINARY_DIR}/go-cache
              ${go} build -buildvcs=false -o ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${suite}-go .
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/go VERBATIM)
    set_property(GLOBAL APPEND PROPERTY bench_programs ${suite}-go)
  endif()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

# For the driver: the compiler and its flags, then each program that can be built here.
get_property(programs GLOBAL PROPERTY bench_programs)
string(REPLACE GNU GCC compiler "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")
string(JOIN "\n" manifest "${compiler}, `${bench_flags}`" ${programs})
file(WRITE ${PROJECT_BINARY_DIR}/manifest.txt "${manifest}\n")
