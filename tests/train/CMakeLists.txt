if(WESTLEY_HAS_STUDY)
  westley_pytest(train)
endif()
