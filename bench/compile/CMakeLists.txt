set(compiler "'${CMAKE_C_COMPILER}' ${bench_flags}")

# compile_contender(NAME SAMPLE INCLUDE folder VERSION header macro [OPTION flag] [LINK library])
# makes a worker that compiles SAMPLE, and a library of the rest of the sample's program.
function(compile_contender name sample)
  cmake_parse_arguments(arg "" "INCLUDE;OPTION;LINK" "VERSION" ${ARGN})
  list(POP_FRONT arg_VERSION version_header version)
  set(rest compile_${name}_rest)
  add_library(${rest} STATIC main.c ${sample})
  target_compile_definitions(${rest} PRIVATE EXTERN DEFINITION)
  set(libraries "'$<TARGET_FILE:${rest}>'")
  bench_program(${name} worker.c)
  add_dependencies(compile-${name} ${rest})
  if(arg_LINK)
    target_link_libraries(${rest} PRIVATE ${arg_LINK})
    string(APPEND libraries " '$<TARGET_FILE:${arg_LINK}>'")
  else()
    target_include_directories(${rest} SYSTEM PRIVATE ${arg_INCLUDE})
    target_include_directories(compile-${name} SYSTEM PRIVATE ${arg_INCLUDE})
    # Its macros expand to code that our warnings and the linter would flag.
    target_compile_options(${rest} PRIVATE -w)
    set_target_properties(${rest} compile-${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/${sample})
  target_compile_definitions(compile-${name} PRIVATE
    "COMPILE=\"${compiler} '-I${arg_INCLUDE}' ${arg_OPTION} '${source}'\""
    "LINK=\"${compiler}\""
    "LIBRARIES=\"${libraries}\""
    "OUTPUT=\"'${CMAKE_CURRENT_BINARY_DIR}/${name}'\""
    "VERSION_HEADER=<${version_header}>"
    "VERSION=${version}")
endfunction()

compile_contender(gobits gobits.c INCLUDE ${PROJECT_SOURCE_DIR}/include
  VERSION gobits/version.h GOBITS_VERSION LINK gobits::gobits)

find_path(khash_include htslib/khash.h NO_CACHE)
if(khash_include)
  set(khash khash.c INCLUDE ${khash_include} VERSION htslib/khash.h AC_VERSION_KHASH_H)
  compile_contender(khash ${khash})
  compile_contender(khash-declared ${khash} OPTION -DDECLARED)
endif()
