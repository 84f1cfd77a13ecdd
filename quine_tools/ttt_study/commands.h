#pragma once

// Each command of ttt-study. It prints its findings and returns the exit code.

#include <string>

#include "study/race/race.h"
#include "ttt_study/subject.h"

namespace westley::study_command {

struct Request {
  SubjectArguments subject;
  bool json = false;
  bool csv = false;
  bool passes = false;
  RaceSettings race;
  std::string output;
};

int explain(const Request& request, Subject& subject);
int prove(const Request& request, Subject& subject);
int table(const Request& request, Subject& subject);
int learn(const Request& request, Subject& subject);
int design(const Request& request, Subject& subject);
int compare(const Request& request, Subject& subject);
int report(const Request& request, Subject& subject);

using Command = int (*)(const Request&, Subject&);

/// Runs one of them. Findings of the model end with any note on whose they are.
int run(Command command, const Request& request);

}  // namespace westley::study_command
