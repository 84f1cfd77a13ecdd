# shellcheck shell=bash
# Bash completion for ttt.

_ttt() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local commands='status history strategy rules quitgame clobber play train study judge'
  local race='--opponent --runs --games --seed --threads' choices='' files=''
  case $COMP_CWORD:${COMP_WORDS[1]}:$previous in
    1:*) choices="$commands --version" ;;
    *:play:--keys) choices='keypad reading' ;;
    *:--opponent) choices='random teacher both' ;;
    *:-o | *:--output | *:--strategy) files=yes ;;
    *:--wins | *:--templates | *:--losses | *:--runs | *:--games | *:--seed | *:--threads) ;;
    *:judge:--keys | *:--steps) ;;
    *:status:* | *:history:*) choices=--porcelain ;;
    *:rules:*) choices='--wins --templates' ;;
    *:play:*) choices='--unbeatable --keys' ;;
    *:train:*) choices=--losses ;;
    *:judge:*) choices='--keys --steps' files=yes ;;
    2:study:*) choices='explain prove table learn design compare report' ;;
    *:study:*)
      choices='--wins --templates --json'
      case ${COMP_WORDS[2]} in
        explain) choices+=' --strategy' ;;
        prove) choices+=' --passes' files=yes ;;
        table | learn) files=yes ;;
        compare) choices+=" $race" ;;
        report) choices+=" --output $race" ;;
      esac
      ;;
  esac
  [[ $previous == -* || $word != -* ]] || choices+=' --help'
  if [[ $files && $word != -* ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -- "$word")
  else
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
  fi
}

complete -F _ttt ttt
