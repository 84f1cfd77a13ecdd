# Proofs, training, template design and rival learners. It returns values and prints nothing.
add_library(westley-study STATIC
  course.cpp explanation.cpp forced_win.cpp outlook.cpp proof.cpp table.cpp
  design/chain_search.cpp design/design.cpp design/list_length.cpp design/loss_bound.cpp
  design/order_graph.cpp design/order_links.cpp design/safe_orders.cpp
  race/menace.cpp race/position_graph.cpp race/quine_learner.cpp race/race.cpp
  race/table_learner.cpp race/temporal_difference.cpp)
target_link_libraries(westley-study PUBLIC westley-notation PRIVATE Threads::Threads)
westley_build_quickly(westley-study KEEP_FAST)
