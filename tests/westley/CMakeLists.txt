westley_unit_tests(westley SOURCES ponder_test.cpp)
target_include_directories(westley-tests PRIVATE "${PROJECT_SOURCE_DIR}")
# Its main is an ordinary function there.
target_compile_options(westley-tests PRIVATE
  $<TARGET_PROPERTY:ponder-annotated,COMPILE_OPTIONS> -Wno-return-type)

westley_pytest(westley)
