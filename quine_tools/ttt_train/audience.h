#pragma once

#include <memory>

#include "folder/folder.h"
#include "study/course.h"

namespace westley {

/// Whoever follows the training. It is told of each move, and of each lesson that was learned.
class Audience {
 public:
  Audience() = default;
  Audience(const Audience&) = delete;
  Audience& operator=(const Audience&) = delete;
  virtual ~Audience() = default;

  /// Waits until the last move has been seen. False if the training is to stop.
  virtual bool wants_more() { return true; }
  virtual void see_move(const Printout& /*printout*/) {}
  virtual void see_lesson(const Lesson& /*lesson*/) {}
  /// How far a Trial has come.
  virtual void see_search(const std::string& progress) = 0;
};

/// How many losses are to come. Of a changed program that is not known.
using Total = std::optional<std::size_t>;

/// Prints a row for each lesson.
std::unique_ptr<Audience> table_audience(Total total);

/// Shows each generation full-screen, for as long as it lives.
std::unique_ptr<Audience> watching_audience(const Folder& folder, Total total);

}  // namespace westley
