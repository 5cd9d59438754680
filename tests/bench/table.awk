# Turns the cases' rows (what, Jetwright, peer, ratio, target) into a Markdown table that says which targets are met.
# A target is "at most N", "under N", "within N" or "at least N". It applies to the ratio if N ends in "x",
# and otherwise to the first number of Jetwright's figure, which must be in the same unit.

function first_number(text) {
    return match(text, /[0-9]+(\.[0-9]+)?/) ? substr(text, RSTART, RLENGTH) : ""
}

function verdict(figure, ratio, target,    value, limit) {
    if (target !~ /^(at most|at least|under|within) [0-9]/) return ""
    value = first_number(target ~ /^[a-z ]+[0-9.]+x/ ? ratio : figure)
    limit = first_number(target) + 0
    if (value == "") return "**no**"
    if (target ~ /^at least/) return value + 0 >= limit ? "yes" : "**no**"
    if (target ~ /^under/) return value + 0 < limit ? "yes" : "**no**"
    return value + 0 <= limit ? "yes" : "**no**"
}

BEGIN {
    FS = "\t"
    split("Work\tJetwright\tPeer\tRatio\tTarget\tMet", heads)
    for (column = 1; column <= 6; column++) cell[0, column] = heads[column]
}

NF > 0 {
    rows++
    if ($4 ~ /^[0-9.]+$/) $4 = $4 "x"
    $6 = verdict($2, $4, $5)
    for (column = 1; column <= 6; column++) {
        text = $column
        gsub(/\|/, "\\|", text)
        cell[rows, column] = text
    }
}

END {
    for (row = 0; row <= rows; row++)
        for (column = 1; column <= 6; column++)
            if (length(cell[row, column]) > width[column]) width[column] = length(cell[row, column])
    for (row = 0; row <= rows; row++) {
        line = "|"
        for (column = 1; column <= 6; column++) line = line sprintf(" %-" width[column] "s |", cell[row, column])
        print line
        if (row == 0) {
            gsub(/[^|]/, "-", line)
            print line
        }
    }
}
