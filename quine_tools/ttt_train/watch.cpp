#include <fmt/format.h>

#include <chrono>

#include "command/stop_signal.h"
#include "notation/lines.h"
#include "screen/source_view.h"
#include "ttt_train/audience.h"

namespace westley {
namespace {

using fullscreen::Key;
using fullscreen::Terminal;

// The 27 standard losses have about 100 moves, so these make a minute. Each counts from the start
// of its move, so that a slow compiler adds little.
constexpr std::chrono::milliseconds move_time(400);
constexpr std::chrono::milliseconds loss_time(1150);

class Watch : public Audience {
 public:
  Watch(const Folder& folder, Total total) : folder_(folder), total_(total) {
    const std::string rules = sentence_on(folder.status().rules.wins());
    show({"", {}, "X will beat it until it cannot.", rules, footer()}, loss_time);
  }

  bool wants_more() override {
    while (const auto key = terminal_.read_key(deadline_)) {
      if (key->ends_session()) {
        return false;
      }
      if (key->kind == Key::Kind::Resize) {
        draw_scene(terminal_, folder_, scene_);
      }
    }
    move_began_ = Terminal::Clock::now();
    return true;
  }

  void see_move(const Printout& printout) override {
    const Status status = folder_.status();
    const bool has_lost = status.state == State::Loss;
    losses_ += has_lost ? 1 : 0;
    show({printout.source, status.board, printout.remark, scene_.rules, footer()},
         has_lost ? loss_time : move_time);
  }

  void see_search(const std::string& progress) override {
    if (Terminal::Clock::now() < deadline_) {
      return;
    }
    scene_.footer = footer() + "  " + progress;
    draw_scene(terminal_, folder_, scene_);
    deadline_ = Terminal::Clock::now() + std::chrono::milliseconds(10);  // To hear a key.
    if (!wants_more()) {
      throw Stopped();
    }
    deadline_ += move_time;
  }

 private:
  std::string footer() const {
    return fmt::format("Losses: {}{}.  Esc stops.", losses_,
                       total_ ? fmt::format(" of {}", *total_) : "");
  }

  void show(const fullscreen::Scene& scene, std::chrono::milliseconds time) {
    scene_ = scene;
    draw_scene(terminal_, folder_, scene_);
    deadline_ = move_began_ + time;
  }

  const Folder& folder_;
  Total total_;
  Terminal terminal_;
  fullscreen::Scene scene_;
  Terminal::Clock::time_point move_began_ = Terminal::Clock::now();
  Terminal::Clock::time_point deadline_;
  int losses_ = 0;
};

}  // namespace

std::unique_ptr<Audience> watching_audience(const Folder& folder, Total total) {
  return std::make_unique<Watch>(folder, total);
}

}  // namespace westley
