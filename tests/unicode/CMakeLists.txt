if(TARGET gobits::unicode)
  gobits_tests(gobits::unicode gobits::unicode_dependency_)
endif()
