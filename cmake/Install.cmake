# ttt finds its files from its own place, as ../share/westley and ../libexec/westley. So these
# folders are fixed, and the prefix can be moved.

install(PROGRAMS shell/ttt DESTINATION bin)
install(DIRECTORY shell/lib/ DESTINATION share/westley)
install(FILES westley/westley.cpp westley/annotated.cpp DESTINATION share/westley)
install(PROGRAMS packages/advise DESTINATION share/westley)
install(FILES shell/ttt.1 DESTINATION share/man/man1)
install(FILES shell/ttt.bash DESTINATION share/bash-completion/completions RENAME ttt)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/westley)
install(DIRECTORY docs DESTINATION share/doc/westley)

foreach(tool IN LISTS WESTLEY_TOOLS)
  if(TARGET ${tool})
    install(TARGETS ${tool} DESTINATION libexec/westley)
  else()
    install(FILES "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${tool}.missing" DESTINATION libexec/westley)
  endif()
endforeach()

if(TARGET entry)
  install(FILES hugi/entry.asm "${PROJECT_BINARY_DIR}/hugi/entry.com" DESTINATION share/westley)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS dosbox)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The westley project")
set(CPACK_PACKAGE_DESCRIPTION
  "Each move prints the next version of a C++ program, and each loss makes it stronger.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++ | c++-compiler") # Every move is a compile.
include(CPack)
