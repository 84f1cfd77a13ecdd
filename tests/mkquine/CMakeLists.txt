westley_unit_tests(mkquine
  SOURCES annotated_test.cpp comparison_test.cpp grudge_test.cpp lexer_test.cpp names_test.cpp
    pour_test.cpp
  LIBRARIES westley-mkquine)
target_include_directories(mkquine-tests PRIVATE "${PROJECT_SOURCE_DIR}/quine_tools/mkquine")

add_executable(check-probe check_probe.cpp)
target_link_libraries(check-probe PRIVATE westley-mkquine)

westley_pytest(mkquine)
