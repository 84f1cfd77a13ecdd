// Takes the place of watch.cpp where ncurses is missing, so that plain training needs none.

#include <stdexcept>

#include "ttt_train/audience.h"

namespace westley {

std::unique_ptr<Audience> watching_audience(const Folder& /*folder*/, Total /*total*/) {
  throw std::runtime_error(
      "--watch needs ncurses, which was missing when ttt train was built. ttt play prints the "
      "command that installs it. Then build westley again, with cmake.");
}

}  // namespace westley
