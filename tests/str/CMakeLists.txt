gobits_tests()
