# Proofs, training, template design and rival learners. It returns values and prints nothing.
add_library(westley-study STATIC
  course.cpp design.cpp explanation.cpp menace.cpp order.cpp order_links.cpp outlook.cpp
  position_graph.cpp proof.cpp quine_learner.cpp race.cpp safe_orders.cpp table.cpp
  table_learner.cpp temporal_difference.cpp)
target_link_libraries(westley-study PUBLIC westley-game PRIVATE Threads::Threads)
