#pragma once

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <thread>
#include <vector>

namespace westley {

/// Calls `job` with each number below `count`, on that many threads, or with 0 on every core.
/// Once a job throws no more are begun, and the exception of the lowest number is passed on.
void in_parallel(int count, int threads, const auto& job) {
  std::atomic<int> next = 0;
  std::vector<std::exception_ptr> failures(count);
  const auto work = [&] {
    for (int number = next++; number < count; number = next++) {
      try {
        job(number);
      } catch (...) {
        failures[number] = std::current_exception();
        next = count;
      }
    }
  };
  std::vector<std::future<void>> workers(
      threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency()));
  std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
  workers.clear();  // Each waits for its thread.
  for (const std::exception_ptr& failure : failures) {
    if (failure) {
      std::rethrow_exception(failure);
    }
  }
}

}  // namespace westley
