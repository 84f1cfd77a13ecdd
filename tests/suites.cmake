# How a folder of tests declares itself, and what this machine can run of it.

set(python_modules pytest hypothesis pyte selenium)

# Sets <variable> to those of the modules above that <python> cannot import.
function(westley_missing_modules variable python)
  execute_process(
    COMMAND "${python}" -c "import sys, importlib.util as modules
print(*(name for name in sys.argv[1:] if not modules.find_spec(name)), sep=';')" ${python_modules}
    OUTPUT_VARIABLE missing OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    set(missing ${python_modules})
  endif()
  set(${variable} "${missing}" PARENT_SCOPE)
endfunction()

# A machine often has several Pythons. Sets `python` to the one with pytest that lacks the fewest
# modules, and `missing_modules` to those.
function(westley_choose_python)
  file(TO_CMAKE_PATH "$ENV{PATH}" folders)
  # Homebrew and pipx give pytest a Python of its own, which lies beside it.
  find_program(WESTLEY_PYTEST pytest)
  get_filename_component(pytest "${WESTLEY_PYTEST}" REALPATH)
  get_filename_component(pytests_folder "${pytest}" DIRECTORY)
  list(LENGTH python_modules fewest)
  foreach(folder IN LISTS folders pytests_folder)
    westley_missing_modules(missing "${folder}/python3")
    list(LENGTH missing count)
    if(count LESS fewest AND NOT pytest IN_LIST missing)
      set(fewest ${count})
      set(python "${folder}/python3" PARENT_SCOPE)
      set(missing_modules "${missing}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

westley_choose_python()
find_package(GTest QUIET)
find_package(benchmark QUIET)
set(pytest_FOUND ${python})
set(GoogleTest_FOUND ${GTest_FOUND})
westley_part(END_TO_END "the end-to-end tests" pytest)
westley_part(UNITS "the unit tests" GoogleTest)
westley_part(BENCHMARKS "the C++ benchmarks" benchmark)

# A suite that cannot run is declared all the same, so that its folder need not ask.

# westley_unit_tests(<name> SOURCES ... LIBRARIES ...): a GoogleTest program, labelled "unit".
function(westley_unit_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}-tests ${arg_SOURCES})
  target_include_directories(${name}-tests PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  westley_build_quickly(${name}-tests)
  add_test(NAME ${name}-units COMMAND ${name}-tests)
  # Given as a flag, this would make GoogleTest 1.10 run nothing, and pass.
  set_tests_properties(${name}-units PROPERTIES LABELS unit ENVIRONMENT GTEST_BRIEF=1)
  if(WESTLEY_HAS_UNITS)
    target_link_libraries(${name}-tests PRIVATE ${arg_LIBRARIES} GTest::gtest_main)
  else()
    set_target_properties(${name}-tests PROPERTIES EXCLUDE_FROM_ALL ON)
    set_tests_properties(${name}-units PROPERTIES DISABLED ON)
  endif()
endfunction()

# Sets <variable> to the test files of the calling folder whose modules are all there.
function(westley_runnable_tests variable)
  file(GLOB sources CONFIGURE_DEPENDS *.py)
  file(GLOB tests test_*.py)
  foreach(module IN LISTS missing_modules)
    foreach(source IN LISTS sources)
      file(STRINGS "${source}" imports REGEX "^(import|from) ${module}([ .]|$)")
      if(NOT imports OR NOT tests)
        continue()
      elseif(source IN_LIST tests)
        list(REMOVE_ITEM tests "${source}")
      else() # A helper, on which any test of the folder may depend.
        set(tests "")
        set(source "${CMAKE_CURRENT_SOURCE_DIR}")
      endif()
      file(RELATIVE_PATH source "${PROJECT_SOURCE_DIR}" "${source}")
      westley_leave_out("${source}" "for lack of the Python module ${module}.")
    endforeach()
  endforeach()
  set(${variable} "${tests}" PARENT_SCOPE)
endfunction()

# westley_pytest(<name>): the test_*.py files of the calling folder, labelled "end-to-end".
function(westley_pytest name)
  westley_runnable_tests(tests)
  # -rfEs lists the skipped tests too, for tests/run to repeat.
  add_test(NAME ${name} COMMAND "${python}" -B -m pytest -rfEs ${tests} ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS end-to-end
    ENVIRONMENT "TTT_TOOLS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};REQUIRE_ALL=${WESTLEY_REQUIRE_ALL}")
  if(NOT WESTLEY_HAS_END_TO_END OR NOT tests)
    set_tests_properties(${name} PROPERTIES DISABLED ON)
  endif()
endfunction()
