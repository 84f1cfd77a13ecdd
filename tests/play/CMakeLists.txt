if(WESTLEY_HAS_PLAY)
  westley_pytest(play)
endif()
