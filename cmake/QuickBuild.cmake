# ttt builds its C++ commands on first use, while someone waits.

# make would begin a library only when those that it links are done, and so use one core.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# westley_build_quickly(<target> [KEEP_FAST]): compiles the target's files as one, so that the
# libraries' headers are read once, and optimises less unless it must be fast. A build with tests
# keeps the files apart, for editors and clang-tidy, unless tests/run has set WESTLEY_UNITY.
function(westley_build_quickly target)
  if(NOT BUILD_TESTING OR WESTLEY_UNITY)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  if(NOT "KEEP_FAST" IN_LIST ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# westley_add_command(<name> <source>...): a program still waits for its libraries. So its sources
# are the object library <name>-code, which does not.
function(westley_add_command name)
  add_library(${name}-code OBJECT ${ARGN})
  westley_build_quickly(${name}-code)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${name}-code)
endfunction()
