set(support plain_support)
gobits_tests()
