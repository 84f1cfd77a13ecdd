if(WESTLEY_HAS_STUDY)
  westley_pytest(cli)
endif()
