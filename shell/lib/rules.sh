# shellcheck shell=sh
# ttt rules: lists as people type them, and which game a folder plays.

standard_wins=146,7,292,73,448,56,84,273
standard_templates=325,17,40,48,40,22,324,108,297,325

rules_usage() {
  cat <<'EOF'
  ttt rules                            show this folder's rules    1 2 3
  ttt rules --lines 'standard 1379'    the four corners win too    4 5 6
  ttt rules --lines rows,columns       the diagonals do not        7 8 9

--lines LIST      The winning lines, as cells: 123 or 1-2-3, or the words
                  standard, rows, columns and diagonals. Spaces, commas or
                  semicolons go between lines. Without --templates, ttt chooses
                  templates that can learn the game.
--wins LIST       The same as masks, up to 999 of them. A mask    256 128  64
                  is the sum of its cells' bits: 448 is the        32  16   8
                  top row.                                          4   2   1
--templates LIST  Ten masks from 0 to 511: marks that the computer pretends
                  to have when it can neither win nor block.

Rules can be set until a folder has a game or any learning.
EOF
}

# read_list KIND TEXT: prints the list in its standard form, or refuses it. See lists.awk.
read_list() { list=$2 awk -v "kind=$1" -v "standard=$standard_wins" -f "$lib/lists.awk"; }

# Wins have the same names whatever their order.
names_of() { read_list names "$1"; }
has_standard_wins() { [ "$wins" = "$standard_wins" ] || [ "$(names_of "$wins")" = standard ]; }
has_standard_rules() { [ "$templates" = "$standard_templates" ] && has_standard_wins; }

# check_takes_rules NAME TEXT [ADVICE]: a program may leave out the means to change its rules.
check_takes_rules() {
  case $2 in *WINS*) return ;; esac
  has_standard_rules ||
    refuse "$1 plays only by the standard rules. ${3:-For others, first run: ttt use westley}"
}

say_rules_as_cells() {
  if has_model; then
    say "As cells, these lines win: $(read_list cells "$wins")"
    say "and the templates are: $(read_list cells "$templates")"
  else
    say "As cells, this folder's lines are: $(read_list cells "$wins")"
    say "It plays a changed program, which may have rules of its own. ttt has no model"
    say "of it, but ttt study prove and ttt train play the program itself."
  fi
}

# say_losses_needed DIGITS
say_losses_needed() {
  needed=$(losses_left "$1") more=$(has_learned "$1" && echo ' more')
  case $needed in
    unknown) ;;
    never) say "It will never be unbeatable. For why, see: ttt study learn" ;;
    0) say "It is unbeatable already." ;;
    1) say "It will need 1$more loss to become unbeatable." ;;
    ?*) say "It will need $needed$more losses to become unbeatable." ;;
  esac
}

# Games and learning would mean nothing under other rules.
has_past() { [ -s "$history" ] || has_learned "$(latest_learning)"; }

# Prints templates that suit the wins. ttt-study says why; a run of its own may have to build it.
choose_templates() {
  sh "$script" study choose --wins "$wins" && return
  say "ttt: without the study tools no templates can be chosen, so it has those of 1991."
  echo "$standard_templates"
}

# change_rules WINS [TEMPLATES]: without TEMPLATES, it chooses them.
change_rules() {
  ! has_past ||
    refuse "there are games or learning under other rules here. Use a new folder, or: ttt clobber"
  ! has_game || refuse "a game under other rules is in progress. Drop it: ttt quitgame"
  set_rules "$1" "${2:-$standard_templates}"
  program_text=$(read_text "$merlyn")
  ! is_generation "$program_text" || check_takes_rules "$merlyn" "$program_text"
  [ "$2" ] || set_rules "$1" "$(choose_templates)"
  clear_game
  stage rules "$wins $templates"
  commit
  say "The rules of this folder are set."
}

# ttt_rules [OPTION LIST]...
ttt_rules() {
  if [ $# = 0 ]; then
    open_folder read
    quietly printf 'wins       %s\ntemplates  %s\n' "$wins" "$templates"
    say_rules_as_cells
    return
  fi
  new_wins='' new_lines='' new_templates='' seen=''
  while [ $# != 0 ]; do
    option=${1%%=*}
    case $1 in *=*) value=${1#*=} ;; *) value='' ;; esac
    shift
    # An unquoted list with spaces in it arrives as several arguments.
    while [ $# != 0 ] && [ "${1#--}" = "$1" ]; do value="$value $1" && shift; done
    case "$seen " in *" $option "*) refuse "$option is given twice. Give it one list." ;; esac
    seen="$seen $option"
    case $option in
      --wins) new_wins=$(read_list wins "$value") ;;
      --lines) new_lines=$(read_list lines "$value") ;;
      --templates) new_templates=$(read_list templates "$value") ;;
      *) refuse "rules takes --lines, --wins and --templates, not '$option'." ;;
    esac || exit
  done
  if [ "$new_wins" ] && [ "$new_lines" ]; then refuse "give --lines or --wins, not both."; fi
  open_folder write
  # What is not given stays as it is, and so do the same lines in another order.
  next_wins=${new_wins:-${new_lines:-$wins}} next_templates=${new_templates:-$templates}
  if [ "$(names_of "$next_wins")" = "$(names_of "$wins")" ]; then next_wins=$wins; fi
  if [ "$next_wins $next_templates" = "$wins $templates" ] && { has_past || has_game; }; then
    say "This folder has these rules already, and stays as it is."
  elif [ "$new_lines" ] && has_model; then
    change_rules "$next_wins" "$new_templates" # Lines alone leave the choice to ttt.
  else
    change_rules "$next_wins" "$next_templates"
  fi
  say_rules_as_cells
  say_losses_needed "$(latest_learning)"
}
