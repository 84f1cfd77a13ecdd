# shellcheck shell=bash
# Bash completion for ttt.

_ttt() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local commands='status history strategy rules use quitgame clobber play train study judge'
  local race='--opponent --runs --games --seed --threads' choices='' files='' choice
  case $COMP_CWORD:${COMP_WORDS[1]}:$previous in
    1:*) choices="$commands --version" ;;
    *:play:--keys) choices='keypad reading' ;;
    *:--opponent) choices='random teacher both' ;;
    *:-o | *:--output | *:--strategy) files=yes ;;
    *:--lines) choices='standard rows columns diagonals' ;;
    *:--wins | *:--templates | *:--losses | *:--runs | *:--games | *:--seed | *:--threads) ;;
    *:judge:--keys | *:--steps | *:--seconds) ;;
    2:use:*) choices='pocket ponder westley' files=yes ;;
    *:status:* | *:history:*) choices=--porcelain ;;
    *:rules:*) choices='--lines --wins --templates' ;;
    *:play:*) choices='--source --unbeatable --keys' ;;
    *:train:*) choices='--watch --losses' ;;
    *:judge:*) choices='--keys --steps --seconds' files=yes ;;
    2:study:*) choices='explain prove table learn design compare report' ;;
    *:study:*)
      choices='--lines --wins --templates --json'
      case ${COMP_WORDS[2]} in
        explain) choices+=' --strategy' ;;
        prove) choices+=' --passes' files=yes ;;
        table | learn) choices+=' --csv' files=yes ;;
        compare) choices+=" --csv $race" ;;
        report) choices+=" --output $race" ;;
      esac
      ;;
  esac
  [[ $previous == -* || $word != -* ]] || choices+=' --help'
  COMPREPLY=()
  [[ -z $files ]] || compopt -o filenames 2>/dev/null
  while IFS= read -r choice; do COMPREPLY+=("$choice"); done < <(
    [[ $files && $word != -* ]] && compgen -f -- "$word"
    [[ $files && $word != -* && $previous != use ]] || compgen -W "$choices" -- "$word"
  )
}

complete -F _ttt ttt
