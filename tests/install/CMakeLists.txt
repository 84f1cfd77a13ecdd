# These build everything from a clone, and expect every part.
if(WESTLEY_REQUIRE_ALL)
  westley_pytest(install)
endif()
