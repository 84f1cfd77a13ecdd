westley_unit_tests(folder SOURCES folder_test.cpp LIBRARIES westley-folder)
target_include_directories(folder-tests PRIVATE ../game)
