if(TARGET gobits::unicode)
  gobits_tests(gobits::unicode)
endif()
