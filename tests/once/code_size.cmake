# Fails if COMPILER makes more than LIMIT bytes of code from SOURCE at -O2, given any OPTION. With
# SUBTRACT, what it makes once BASELINE is defined does not count. It writes NAME.o.
cmake_minimum_required(VERSION 3.21)

function(measure result)
  execute_process(COMMAND ${COMPILER} -std=c11 -O2 -I${ROOT}/include -I${ROOT}/tests ${OPTION}
                          ${ARGN} -c ${SOURCE} -o ${NAME}.o COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND size ${NAME}.o OUTPUT_VARIABLE table COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "[0-9]+" bytes "${table}")
  set(${result} ${bytes} PARENT_SCOPE)
endfunction()

measure(bytes)
if(SUBTRACT)
  measure(baseline -DBASELINE)
  math(EXPR bytes "${bytes} - ${baseline}")
endif()
message("${bytes} bytes of code")
if(NOT bytes LESS_EQUAL LIMIT)
  message(FATAL_ERROR "That is more than ${LIMIT}")
endif()
