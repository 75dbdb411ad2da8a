# gobits::gobits is the static library, and gobits::shared the same code as a shared one.
file(GLOB GOBITS_SOURCES CONFIGURE_DEPENDS src/*.c src/*/*.c)
list(FILTER GOBITS_SOURCES EXCLUDE REGEX "/src/(gc|unicode)/[^/]*$") # see Extensions.cmake

# These call none of the user's code and never panic, so nothing is ever unwound through them. Their
# tables for that would be a twentieth of a small program. A debugger has its own.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  set_source_files_properties(
    src/memory/kept.c src/memory/mapped.c src/memory/pages.c src/memory/random.c
    src/memory/segments.c src/platform/atomic.c src/platform/page_size.c src/platform/process.c
    PROPERTIES COMPILE_OPTIONS -fno-asynchronous-unwind-tables)
endif()

function(gobits_library target kind)
  add_library(${target} ${kind} ${ARGN})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  if(c_std_11 IN_LIST CMAKE_C_COMPILE_FEATURES) # CMake knows none of tcc's
    target_compile_features(${target} PUBLIC c_std_11)
  endif()
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
                                             C_VISIBILITY_PRESET hidden)
  # Without this, gcc never inlines one exported function into another.
  target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  # So that a program linked with --gc-sections takes only the functions that it uses.
  target_compile_options(${target} PRIVATE
                         "$<$<C_COMPILER_ID:GNU,Clang>:-ffunction-sections;-fdata-sections>")
  if(GOBITS_FORCE_SWAR)
    target_compile_definitions(${target} PUBLIC GO_FORCE_SWAR)
  endif()
  if(GOBITS_ASSERTIONS)
    target_compile_definitions(${target} PUBLIC $<BUILD_INTERFACE:GO_ASSERTIONS>)
  endif()
  if(kind STREQUAL SHARED)
    target_compile_definitions(${target} PRIVATE GO_BUILDING_SHARED_)
    # Programs inline the map's layout, which a minor release may change.
    set_target_properties(${target} PROPERTIES VERSION ${PROJECT_VERSION}
                          SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    if(MSVC) # or its import library would have the static library's name
      set_target_properties(${target} PROPERTIES ARCHIVE_OUTPUT_NAME ${target})
    endif()
  endif()
endfunction()

# gobits_shared_form(STATIC_LIBRARY) adds STATIC_LIBRARY_shared. It is linked from the same objects,
# except on Windows, where a DLL's must be compiled to export their functions.
function(gobits_shared_form static)
  set(sources $<TARGET_OBJECTS:${static}>)
  if(WIN32)
    get_target_property(sources ${static} SOURCES)
  endif()
  gobits_library(${static}_shared SHARED ${sources})
  set_target_properties(${static}_shared PROPERTIES LINKER_LANGUAGE C)
endfunction()

gobits_library(gobits STATIC ${GOBITS_SOURCES})
add_library(gobits::gobits ALIAS gobits)

if(GOBITS_INSTALL)
  gobits_shared_form(gobits)
  set_target_properties(gobits_shared PROPERTIES OUTPUT_NAME gobits EXPORT_NAME shared)
  add_library(gobits::shared ALIAS gobits_shared)
endif()
