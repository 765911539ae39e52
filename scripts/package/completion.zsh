#compdef tileturn tileturn-server
# The words come from --help, so they cannot fall behind.
local -a command
[[ $service == tileturn && $CURRENT -gt 2 ]] && command=($words[2])
local help=$($words[1] $command --help 2>/dev/null)
if [[ $PREFIX == -* ]]; then
  compadd -- $(grep -oE '^ +(-[a-z], ?)?--[a-z-]+' <<<$help | grep -oE -e '--[a-z-]+')
elif [[ $words[CURRENT-1] == --* && $help =~ " $words[CURRENT-1] +(TEXT:[{])?([a-z]+([|,][a-z]+)+)" ]]; then
  compadd -- ${(s:,:)match[2]//\|/,}
elif [[ $service == tileturn && $CURRENT -eq 2 ]]; then
  compadd -- $(sed -nE '/^Subcommands:/I,/^$/ s/^  ([a-z]+) .*/\1/p' <<<$help)
else
  _files
fi
