# A player's folder, seen through the ttt script.
add_library(westley-folder STATIC folder.cpp porcelain.cpp trial.cpp)
target_link_libraries(westley-folder PUBLIC westley-notation westley-process Threads::Threads)
westley_build_quickly(westley-folder)
