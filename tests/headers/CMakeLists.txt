# The headers as users compile them. That takes long, so only `make test-headers` does it. Other
# builds only declare usage.c, so that the linter sees it.
add_executable(headers_usage EXCLUDE_FROM_ALL usage.c)
target_link_libraries(headers_usage PRIVATE gobits::gobits)
set(HEADERS_ROWS "" CACHE STRING "A regular expression that picks the rows to build and run")
set(HEADERS_NEWEST "" CACHE PATH "The folder of the newest gcc, g++, clang and clang++, if any")
if(NOT HEADERS_ROWS)
  return()
endif()

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(include ${PROJECT_SOURCE_DIR}/include)
set(strict -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -I${include})
file(GLOB public_headers CONFIGURE_DEPENDS ${include}/gobits.h ${include}/gobits/*.h)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${include}/*.h *.h)
add_custom_target(headers)

# check(NAME COMMAND...): a row that passes if the command does.
function(check name)
  if(name MATCHES "${HEADERS_ROWS}")
    add_test(NAME headers_${name} COMMAND ${ARGN})
  endif()
endfunction()

# program(NAME LINKER LIBRARY COMPILE...): a row that builds usage.c and runs it. It also compiles
# declarations.h, with nothing used, and the README's program.
function(program name linker library)
  if(NOT name MATCHES "${HEADERS_ROWS}")
    return()
  endif()
  add_custom_command(OUTPUT ${name}.o
    COMMAND ${ARGN} -c ${here}/declarations.h -o ${name}_unused.o
    COMMAND ${ARGN} -c readme.c -o ${name}_readme.o
    COMMAND ${ARGN} -c ${here}/usage.c -o ${name}.o
    DEPENDS usage.c ${CMAKE_CURRENT_BINARY_DIR}/readme.c ${headers} VERBATIM)
  add_custom_command(OUTPUT ${name}.run DEPENDS ${name}.o ${library} VERBATIM
    COMMAND ${linker} ${name}.o $<TARGET_FILE:${library}> -Wl,-rpath=${PROJECT_BINARY_DIR}
            -o ${name}.run)
  add_custom_target(headers_${name} DEPENDS ${name}.run)
  add_dependencies(headers headers_${name})
  check(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}.run)
endfunction()

# rows(NAME COMPILER STANDARD:LEVEL...): every check of one compiler. Each pair builds the program.
# Each standard checks the attributes, and the first of them each public header alone.
function(rows name compiler)
  set(language -xc)
  set(linker gcc)
  if(name MATCHES "\\+\\+")
    set(language -xc++)
    set(linker g++)
  endif()
  set(compile ${compiler} ${language} ${strict})

  foreach(pair ${ARGN})
    string(REPLACE : ";" pair ${pair})
    list(POP_FRONT pair standard level)
    list(APPEND standards ${standard})
    program(${name}_${standard}_${level} ${linker} gobits ${compile} -std=${standard} -${level})
  endforeach()

  list(REMOVE_DUPLICATES standards)
  foreach(standard ${standards})
    set(row ${name}_${standard}_attributes)
    string(JOIN $<SEMICOLON> command ${compile} -std=${standard})
    check(${row} ${CMAKE_COMMAND} -DSOURCE=${here}/attributes.c -DOBJECT=${row}.o
          -DCOMPILE=${command} -P ${here}/../compile_fail/check.cmake)
  endforeach()

  list(GET standards 0 standard)
  check(${name}_each_alone
        ${compile} -std=${standard} -include not_empty.h -fsyntax-only ${public_headers})
endfunction()

# C forbids a file with no declaration, which a header of macros alone would be.
file(CONFIGURE OUTPUT not_empty.h CONTENT "struct NotEmpty;\n")

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md)
file(READ ${PROJECT_SOURCE_DIR}/README.md readme)
if(NOT readme MATCHES "```c\n([^`]*)```")
  message(FATAL_ERROR "README.md has no program")
endif()
file(CONFIGURE OUTPUT readme.c CONTENT "@CMAKE_MATCH_1@" @ONLY)

# Debian 12's compilers call C23 c2x. To clang, -Og is -O1.
rows(gcc gcc c11:O2 c11:O3 c11:Os c17:O1 c2x:Og c2x:O0)
rows(clang clang c11:O2 c11:O3 c11:Os c17:O1 c2x:O0)
rows(g++ g++ c++11:O2 c++14:O0 c++17:Og c++20:Os)
rows(clang++ clang++ c++11:O2 c++14:O0 c++17:Og c++20:Os)

if(HEADERS_NEWEST)
  # gcc finds more to warn of as it optimises. clang warns before it does.
  rows(newest_gcc ${HEADERS_NEWEST}/gcc c23:O2 c11:O3)
  rows(newest_clang ${HEADERS_NEWEST}/clang c23:O2 c11:O0)
  rows(newest_g++ ${HEADERS_NEWEST}/g++ c++23:O2 c++11:O0)
  rows(newest_clang++ ${HEADERS_NEWEST}/clang++ c++23:O0 c++11:O0)
  foreach(compiler gcc clang)
    check(newest_${compiler}_sources
          ${HEADERS_NEWEST}/${compiler} -std=c23 ${strict} -fsyntax-only ${GOBITS_SOURCES})
  endforeach()
endif()

# With no attributes, nothing can be marked as unused on purpose.
set(without_gnu ${strict} -Wno-unused -Wno-unused-parameter -include ${here}/without_gnu.h)
program(without_gnu_c gcc gobits clang -xc -std=c11 ${without_gnu})
program(without_gnu_c++ g++ gobits clang++ -xc++ -std=c++11 ${without_gnu})

# tcc cannot link the thread-local variables of another compiler's static library.
program(tcc_shared tcc gobits_shared tcc -xc -Wall -Werror -I${include})
