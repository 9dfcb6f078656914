# The program knows its commands, flags, games and agents. Where it offers none, files are offered.

function __tablier_offers
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -l offers (printf '%s\n' $words[2..] "$word" | TABLIER_MPI=off $words[1] complete 2>/dev/null)
    if set -q offers[1]
        printf '%s\n' $offers
    else
        __fish_complete_path "$word"
    end
end

complete -c tablier -f -a '(__tablier_offers)'
