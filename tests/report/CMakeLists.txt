if(WESTLEY_HAS_STUDY)
  westley_pytest(report)
endif()
