# These build everything from a clone, and expect every part.
if(WESTLEY_REQUIRE_ALL)
  westley_pytest(install)
  set_tests_properties(install PROPERTIES COST 100) # Long, so it starts first.
endif()
