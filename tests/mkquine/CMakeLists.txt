westley_unit_tests(mkquine SOURCES lexer_test.cpp golf_test.cpp pour_test.cpp LIBRARIES westley-mkquine)
westley_pytest(mkquine)
