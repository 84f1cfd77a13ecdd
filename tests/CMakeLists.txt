include(suites.cmake)

# In a new build ctest knows no times, and starts the suites in this order. The longest lead, so
# that the short ones fill every core to the end.
foreach(folder mkquine report ttt_train shell westley ttt_study docs install hugi ttt_play study
    scripts packages notation portable game command folder fuzz benchmarks)
  add_subdirectory(${folder})
endforeach()

# .ci/run repeats every suite under the sanitizers, and tests/newest with the newest compilers,
# unless its folder is named here.

# These spend their time in the compiler, the shell, the browser or a build of their own.
foreach(folder westley shell ttt_train report packages scripts docs install)
  set_property(DIRECTORY ${folder} APPEND PROPERTY LABELS not-sanitized)
endforeach()
# These test the shell, the browser or a build of their own. ttt_train has ttt use the compiler.
foreach(folder shell report packages scripts docs install)
  set_property(DIRECTORY ${folder} APPEND PROPERTY LABELS not-newest)
endforeach()
