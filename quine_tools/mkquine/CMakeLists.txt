add_library(westley-mkquine STATIC constants.cpp golf.cpp lexer.cpp pour.cpp quine.cpp shape.cpp)
target_link_libraries(westley-mkquine PUBLIC westley_headers)

add_executable(mkquine main.cpp)
target_link_libraries(mkquine PRIVATE westley-mkquine)

add_custom_target(quine
  COMMAND mkquine westley/annotated.cpp westley/westley.cpp
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Regenerating westley/westley.cpp"
  VERBATIM)

# Built first, so that a mistake is reported with its real name and line.
add_executable(annotated "${PROJECT_SOURCE_DIR}/westley/annotated.cpp")
set_target_properties(annotated PROPERTIES CXX_STANDARD 17)
add_dependencies(quine annotated)
