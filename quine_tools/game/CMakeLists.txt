# The player, as a model for analysis. It needs only the standard library.
add_library(westley-game STATIC bad_input.cpp game.cpp notation.cpp rules.cpp)
target_link_libraries(westley-game PUBLIC westley_headers)
