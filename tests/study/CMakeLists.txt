westley_unit_tests(study
  SOURCES design_test.cpp learning_test.cpp race_test.cpp
  LIBRARIES westley-study)
target_include_directories(study-tests PRIVATE ../game)
