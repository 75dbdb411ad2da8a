# The headers as users compile them. usage.c takes long to build, so `make test-headers` does that;
# other builds only declare it, so that the linter sees it.
add_executable(headers_usage EXCLUDE_FROM_ALL usage.c)
target_link_libraries(headers_usage PRIVATE gobits::gobits)
if(NOT "headers" IN_LIST GOBITS_TEST_SUITES)
  return()
endif()

set(include ${PROJECT_SOURCE_DIR}/include)
set(strict -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)
file(GLOB public_headers CONFIGURE_DEPENDS ${include}/gobits.h ${include}/gobits/*.h)
file(GLOB_RECURSE all_headers CONFIGURE_DEPENDS ${include}/*.h)

# C forbids a file with no declaration, which a header of macros alone would be.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/not_empty.h "struct NotEmpty;\n")
set(each_alone ${strict} -I${include} -include not_empty.h -fsyntax-only ${public_headers})

# user_program(NAME LIBRARY COMPILE...): builds usage.c, and declarations.h with nothing used.
function(user_program name library)
  set(compile ${ARGN} -I${include} -I${CMAKE_CURRENT_SOURCE_DIR})
  add_custom_command(OUTPUT ${name}.o
    COMMAND ${compile} -c ${CMAKE_CURRENT_SOURCE_DIR}/declarations.h -o ${name}_unused.o
    COMMAND ${compile} -c ${CMAKE_CURRENT_SOURCE_DIR}/usage.c -o ${name}.o
    DEPENDS usage.c declarations.h ${all_headers})
  list(GET compile 0 compiler)
  add_custom_command(OUTPUT ${name}.run DEPENDS ${name}.o ${library}
    COMMAND ${compiler} ${name}.o $<TARGET_FILE:${library}> -Wl,-rpath=${PROJECT_BINARY_DIR}
            -o ${name}.run)
  add_custom_target(headers_${name} ALL DEPENDS ${name}.run)
  add_test(NAME headers_${name} COMMAND ${CMAKE_CURRENT_BINARY_DIR}/${name}.run)
endfunction()

foreach(compiler gcc clang)
  foreach(level O0 Og O1 O2 O3 Os)
    user_program(${compiler}_${level} gobits ${compiler} -xc -std=c11 -${level} ${strict})
  endforeach()
  add_test(NAME headers_${compiler}_each_alone COMMAND ${compiler} -xc -std=c11 ${each_alone})
endforeach()

set(standards 11 14 17 20)
set(levels O2 O0 Og Os)
foreach(compiler g++ clang++)
  foreach(standard level IN ZIP_LISTS standards levels)
    user_program(${compiler}${standard}_${level} gobits
                 ${compiler} -xc++ -std=c++${standard} -${level} ${strict})
  endforeach()
  add_test(NAME headers_${compiler}_each_alone COMMAND ${compiler} -xc++ -std=c++11 ${each_alone})
endforeach()

user_program(tcc_static gobits tcc -xc -Wall -Werror)
user_program(tcc_shared gobits_shared tcc -xc -Wall -Werror)
