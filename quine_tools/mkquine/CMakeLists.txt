# The generator of quines. It needs only the standard library.
add_library(westley-mkquine STATIC
  arguments.cpp run/runner.cpp run/screen.cpp
  compiler/assembly.cpp compiler/comparison.cpp compiler/preprocessed.cpp compiler/workshop.cpp
  core/canvas.cpp core/code.cpp core/files.cpp core/filler.cpp core/generation.cpp core/lexer.cpp
  core/literal.cpp core/names.cpp core/pour.cpp
  shaped/check_executable.cpp shaped/check_macros.cpp shaped/check_printer.cpp shaped/expansion.cpp
  shaped/flat_program.cpp shaped/foundry.cpp shaped/lost_strokes.cpp shaped/mould.cpp
  shaped/naming.cpp shaped/original.cpp shaped/printer.cpp shaped/program.cpp shaped/reading.cpp
  shaped/rehearsal.cpp shaped/shape.cpp shaped/sizing.cpp
  tictactoe/annotated.cpp tictactoe/constants.cpp tictactoe/edition.cpp tictactoe/grid.cpp)
target_link_libraries(westley-mkquine PUBLIC westley-notation westley-process Threads::Threads)
westley_build_quickly(westley-mkquine KEEP_FAST)

# mkquine carries quine.h, to show a program's mistakes wherever it runs.
file(READ quine.h quine_h)
file(CONFIGURE OUTPUT quine_h.h @ONLY
  CONTENT "inline constexpr const char* quine_h = R\"embedded(@quine_h@)embedded\";\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS quine.h)
target_include_directories(westley-mkquine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

add_executable(mkquine main.cpp)
target_link_libraries(mkquine PRIVATE westley-mkquine)

set(quines "${PROJECT_SOURCE_DIR}/westley")
set(run_mkquine "${CMAKE_COMMAND}" -E env "CXX='${CMAKE_CXX_COMPILER}'" $<TARGET_FILE:mkquine>)
add_custom_target(quine
  COMMAND ${run_mkquine} annotated.cpp westley.cpp
  COMMAND ${run_mkquine} pocket_annotated.cpp pocket.cpp
  COMMAND ${run_mkquine} ponder_annotated.cpp ponder.cpp
  WORKING_DIRECTORY "${quines}"
  COMMENT "Regenerating the quines in westley/"
  VERBATIM)

# The programs that quines are made of compile as they stand.
add_executable(annotated "${quines}/annotated.cpp")
add_executable(pocket-annotated "${quines}/pocket_annotated.cpp")
add_executable(ponder-annotated "${quines}/ponder_annotated.cpp")
set_property(TARGET pocket-annotated ponder-annotated APPEND PROPERTY COMPILE_OPTIONS
  -Wno-parentheses -Wno-sign-compare -Wno-unused-const-variable -Wno-unused-variable)
set(programs annotated pocket-annotated ponder-annotated)
foreach(example counter grudge life nim)
  add_executable(example-${example} examples/${example}.cpp)
  list(APPEND programs example-${example})
endforeach()
set_target_properties(${programs} PROPERTIES
  CXX_STANDARD 17 INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}")

install(TARGETS mkquine DESTINATION bin)
install(FILES quine.h "${quines}/pocket.cpp" "${quines}/pocket_annotated.cpp"
  "${quines}/ponder.cpp" "${quines}/ponder_annotated.cpp" DESTINATION share/westley)
install(DIRECTORY examples DESTINATION share/westley PATTERN .clang-tidy EXCLUDE)
