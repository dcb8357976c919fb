# `zsh -f complete.zsh FOLDER LINE` prints what the completions in FOLDER offer for LINE. They work only at a terminal.
zmodload zsh/zpty
export COMPLETIONS=$1 OFFERS=$(mktemp)
zpty shell zsh -f -i
zpty -w shell 'fpath=($COMPLETIONS $fpath); autoload compinit; compinit -u -D'
zpty -w shell 'compadd() { local -a got; [[ ${@[1,(i)(-|--)]} == *-[ODA]\ * ]] ||
  { builtin compadd -O got "$@"; print -rl -- $got >>$OFFERS }; builtin compadd "$@" }'
zpty -w shell 'finish() { exit }; comppostfuncs=(finish)'
zpty -w -n shell "$2"$'\t'
zpty -r shell >/dev/null
cat $OFFERS
rm $OFFERS
