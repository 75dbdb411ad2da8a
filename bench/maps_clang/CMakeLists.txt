# A build has one compiler, so this makes a second build, and takes the map suite's programs from it.
find_program(clang clang NO_CACHE)
find_program(clangxx clang++ NO_CACHE)
if(NOT clang OR NOT clangxx OR CMAKE_C_COMPILER_ID STREQUAL Clang)
  return()
endif()

set(folder ${CMAKE_CURRENT_BINARY_DIR}/build)
set(names gobits input)
if(TARGET maps-boost)
  list(APPEND names boost)
endif()
list(TRANSFORM names PREPEND maps- OUTPUT_VARIABLE originals)
string(REPLACE ";" "$<SEMICOLON>" forms "${BENCH_MAP_FORMS}")
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)

add_custom_target(maps_clang_build
  COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B ${folder} -G ${CMAKE_GENERATOR}
          --log-level=WARNING -DGOBITS_BUILD_BENCH=ON -DGOBITS_INSTALL=OFF
          -DGOBITS_BUILD_UNICODE=${GOBITS_BUILD_UNICODE} -DCMAKE_BUILD_TYPE=Release
          -DCMAKE_C_COMPILER=${clang} -DCMAKE_CXX_COMPILER=${clangxx}
          "-DCMAKE_C_FLAGS_RELEASE=${bench_flags}" "-DCMAKE_CXX_FLAGS_RELEASE=${bench_flags}"
          "-DBENCH_BOOST_INCLUDE=${BENCH_BOOST_INCLUDE}" "-DBENCH_MAP_FORMS=${forms}"
  COMMAND ${CMAKE_COMMAND} --build ${folder} -j ${cores} --target ${originals}
  VERBATIM)

foreach(name IN LISTS names)
  add_custom_target(maps_clang-${name}
    COMMAND ${CMAKE_COMMAND} -E copy ${folder}/bin/maps-${name}
            ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/maps_clang-${name}
    VERBATIM)
  add_dependencies(maps_clang-${name} maps_clang_build)
  set_property(GLOBAL APPEND PROPERTY bench_programs maps_clang-${name})
endforeach()
