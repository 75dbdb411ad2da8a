# Go programs, each beside its literal port, which must print the same.
find_program(GO_COMMAND go REQUIRED)
foreach(name routes sheet squeeze)
  add_executable(ports_${name} ${name}.c)
  target_link_libraries(ports_${name} PRIVATE gobits::gobits)
  add_test(NAME ports_${name}
           COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/test_ports.py ${name} ${GO_COMMAND}
                   ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:ports_${name}>)
endforeach()
