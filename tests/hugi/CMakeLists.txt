if(WESTLEY_HAS_JUDGE AND WESTLEY_HAS_ENTRY)
  westley_pytest(hugi)
endif()
