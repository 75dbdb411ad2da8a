# Flags for every target in this project. None reaches a project that links to us.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion)
endif()
if(GOBITS_WERROR)
  add_compile_options(-Werror)
endif()
if(GOBITS_SANITIZE)
  add_compile_options(-fsanitize=${GOBITS_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${GOBITS_SANITIZE})
endif()
