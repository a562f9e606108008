# Pythia8 piped into Delphes. The exit status is 10 if Pythia8 failed, and 11 if Delphes did.
# Usage: bash stream.sh SHOWER PYTHIA_CARD DELPHES DELPHES_CARD OUTPUT

"$1" "$2" /dev/fd/3 3>&1 1>&2 | "$3" "$4" "$5" -
statuses=("${PIPESTATUS[@]}")
# Delphes first: when it dies, Pythia8 loses its pipe and dies too.
((statuses[1])) && exit 11
((statuses[0])) && exit 10
exit 0
