# Fails if COMPILER makes more than LIMIT bytes of code from SOURCE at -O2.
cmake_minimum_required(VERSION 3.21)
execute_process(COMMAND ${COMPILER} -std=c11 -O2 -I${ROOT}/include -I${ROOT}/tests -c ${SOURCE}
                        -o calls.o COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND size calls.o OUTPUT_VARIABLE table COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "[0-9]+" bytes "${table}")
message("${bytes} bytes of code")
if(NOT bytes LESS_EQUAL LIMIT)
  message(FATAL_ERROR "That is more than ${LIMIT}")
endif()
