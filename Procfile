# Toolforge's launcher needs the whole path. No entry is named as the program is.
nightly: /layers/heroku_go/go_target/bin/redlinkbot run
approved: /layers/heroku_go/go_target/bin/redlinkbot apply
rehearse: /layers/heroku_go/go_target/bin/redlinkbot run --dry-run
checkup: /layers/heroku_go/go_target/bin/redlinkbot doctor
web: /layers/heroku_go/go_target/bin/redlinkbot web
