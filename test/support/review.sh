# shellcheck shell=bash
# Reads the page that `update --report report` has written.

expect_on_page() {
    grep -qF -- "$1" report/index.html || fail "expected '$1' on the page"
}

# A line for each heading and caption, such as "Before 5", or "no Before 5" for a missing picture.
review_outline() {
    sed -nE -e 's/<\/?q>//g' -e 's/^.*<h3[^>]*>([^<]*).*/\1/; T figure' \
        -e 's/^(In its place).*/\1/; p; d' -e ':figure' \
        -e 's/.*<figcaption>Difference: ([0-9]+).*/Difference \1/p' \
        -e 's/^<figure class="empty">.*<figcaption>/<figcaption>no /' \
        -e 's/: iteration//g; s/.*<figcaption>([^<]*).*/\1/p' report/index.html
}

# expect_review LINE...
expect_review() {
    expect_equal "$(printf '%s\n' "$@")" "$(review_outline)"
}
