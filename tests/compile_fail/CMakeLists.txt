# Programs that must not compile. To add some, add a .c file here, with each faulty part numbered:
#
#     #if FAULT == 1 /* a regular expression that the compiler's output must match */
#
# The file must compile with no fault, and fail with each one, as C and as C++. A line such as
# `/* levels: -O0 -O2 */` repeats all that at each level.
if(CMAKE_C_COMPILER_ID MATCHES Clang)
  find_program(COMPILE_FAIL_CXX clang++ REQUIRED)
else()
  find_program(COMPILE_FAIL_CXX g++ REQUIRED)
endif()

# gcc 12 only warns of a wrong pointer type, unless it is told to hold to the standard.
set(strict -pedantic-errors)
if(CMAKE_C_COMPILER_ID STREQUAL TinyCC)
  set(strict -Werror)
endif()
set(command_c ${CMAKE_C_COMPILER} -std=c11 ${strict})
set(command_cxx ${COMPILE_FAIL_CXX} -x c++ -std=c++11)

file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  foreach(language c cxx)
    add_test(NAME compile_fail_${name}_${language}
      COMMAND ${CMAKE_COMMAND} -DSOURCE=${source} -DOBJECT=${name}_${language}.o
              "-DCOMPILE=${command_${language}};-I${PROJECT_SOURCE_DIR}/include"
              -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
  endforeach()
endforeach()
