#!/bin/bash
# Two real MediaWikis (uk, en) on MariaDB, on 127.0.0.1, from Debian's packages. It needs no root.
#   wikis.sh fetch                   unpack Debian 13's MediaWiki 1.43 into the cache
#   wikis.sh which                   print the folder of the MediaWiki in use: $MW, the fetched one or the system's
#   wikis.sh up DIR                  start the wikis; prints the addresses and passwords
#   wikis.sh db DIR                  start only MariaDB
#   wikis.sh reset DIR               put both wikis back as they were installed
#   wikis.sh down DIR                stop what was started, by pid
#   wikis.sh hold DIR                wait for the end of stdin, then stop and delete DIR
#   wikis.sh mw DIR LANG script.php [args]   run a maintenance script
#   wikis.sh import DIR LANG FILE.xml        import pages, and fill the link tables
#   wikis.sh dump DIR LANG OUTDIR [DATE]     the XML dump, and a .sql.gz per table
# The wikis are installed once, as an image in ~/.cache/redlinkbot-test, and each DIR gets a copy of its database.
set -euo pipefail
export PATH=$PATH:/usr/sbin
HERE=$(dirname "$(realpath "$0")")
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/redlinkbot-test
FETCHED=$CACHE/mediawiki-1.43
if [ -z "${MW:-}" ]; then MW=$FETCHED; [ -d "$MW" ] || MW=/usr/share/mediawiki; fi
PASS=lab-password-123456
BOTPASS=abcdefghijklmnopqrstuvw012345678 # must match [0-9a-w]{32,}

usage() { sed -n 2,13p "$0" >&2; exit 2; }
sql() { mariadb --no-defaults -S "$D/db.sock" -uroot "$@"; }
sqldump() { mariadb-dump --no-defaults -S "$D/db.sock" -uroot "$@"; }

# free_ports N prints N different ports.
free_ports() {
  php -n -r 'while ($argv[1]--) echo explode(":", stream_socket_get_name(
    $open[] = stream_socket_server("tcp://127.0.0.1:0"), false))[1], "\n";' "$1"
}

# php_for LANG ARGS becomes PHP for one wiki. Compiled code is shared through the image.
php_for() {
  WIKI_DIR=$D/$1 MW_CONFIG_FILE=$D/image/LocalSettings.php exec php -d opcache.enable_cli=1 \
    -d opcache.file_cache="$(realpath "$D/image/opcache")" -d opcache.file_cache_consistency_checks=0 \
    -d opcache.validate_timestamps=0 "${@:2}"
}

mw() { (php_for "$1" -d opcache.file_cache_only=1 "$MW/maintenance/$2" "${@:3}"); }

# fetch uses package lists of its own, so the system's sources stay as they are.
fetch() {
  [ ! -d "$FETCHED" ] || return 0
  mkdir -p "$CACHE"
  work=$(mktemp -d "$CACHE/fetch-XXXXXX")
  trap 'rm -rf "$work"' EXIT
  cd "$work"
  mkdir -p lists/partial empty
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
  [ -n "$mirror" ] || { echo "apt knows no Debian mirror" >&2; return 1; }
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >sources.list
  private=(-qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/empty"
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o Acquire::Languages=none)
  apt-get "${private[@]}" update
  apt-get "${private[@]}" download mediawiki mediawiki-classes
  for package in *.deb; do dpkg-deb -x "$package" root; done
  cd root/usr/share/mediawiki
  find . -maxdepth 1 -type l -lname '/*' -delete # links into the system's own copy
  ln -s extensions-core extensions
  mv -T "$PWD" "$FETCHED"
}

start_db() {
  [ ! -S "$D/db.sock" ] || ! sql -e 'select 1' >/dev/null 2>&1 || return 0
  free_ports 1 >"$D/db.port"
  local options=(--no-defaults --datadir="$D/db" --tmpdir="$D" --user="$(id -un)" --innodb-log-file-size=16M
    --innodb-flush-log-at-trx-commit=0 --innodb-file-per-table=0 --innodb-doublewrite=0 --debug-no-sync
    --innodb-flush-method=nosync)
  [ -d "$D/db" ] ||
    mariadb-install-db "${options[@]}" --auth-root-authentication-method=normal --skip-test-db >"$D/db.log" 2>&1
  mariadbd "${options[@]}" --skip-name-resolve --bind-address=127.0.0.1 --port="$(cat "$D/db.port")" \
    --socket="$D/db.sock" --pid-file="$D/db.pid" >"$D/db.log" 2>&1 </dev/null 9>&- &
  echo $! >>"$D/pids"
  for _ in $(seq 1200); do
    [ -S "$D/db.sock" ] && sql -e 'select 1' >/dev/null 2>&1 && return
    sleep .1
  done
  cat "$D/db.log" >&2
  return 1
}

install_wiki() {
  local l=$1 W=$D/$1 name=Wikipedia
  [ "$l" != uk ] || name=Вікіпедія
  mkdir -p "$W/tmp"
  # The settings that the installer writes are not used.
  MW_CONFIG_FILE=$W/LocalSettings.php php "$MW/maintenance/install.php" --dbtype mysql --dbuser root --dbpass '' \
    --dbserver "localhost:$D/db.sock" --dbname "${l}wiki" --confpath "$W" --lang "$l" --scriptpath '' \
    --server http://127.0.0.1 --skins Vector --extensions AbuseFilter --pass "$PASS" "$name" Admin \
    >"$W/install.log" 2>&1 || { cat "$W/install.log" >&2; return 1; }
  echo on >"$W/abusefilter"
  mw "$l" rebuildLocalisationCache.php -q --lang "$l"
  rm "$W/abusefilter"
  mw "$l" createAndPromote.php -q --bot LinkBot "$PASS"
  mw "$l" createBotPassword.php -q --appid lab --grants basic,highvolume,editpage,createeditmovepage LinkBot "$BOTPASS"
  mw "$l" createAndPromote.php -q --custom-groups editor Patroller "$PASS"
  mw "$l" createAndPromote.php -q --custom-groups editor Colleague "$PASS"
  mw "$l" createAndPromote.php -q --custom-groups autoreview Trusted "$PASS"
  mw "$l" createAndPromote.php -q Newbie "$PASS"
}

# reset_sql LANG prints the SQL that empties a wiki and puts its first rows back. Ids keep growing.
reset_sql() {
  local tables
  tables=$(sql -N -e "SHOW TABLES FROM $1wiki" | grep -vx interwiki)
  echo "USE $1wiki; BEGIN;"
  printf 'DELETE FROM `%s`;\n' $tables
  sqldump --no-create-info --compact --hex-blob "$1wiki" $tables
  echo 'COMMIT;'
}

# build_image IMAGE installs the wikis in a folder of its own, and keeps the database.
build_image() (
  D=$(mktemp -d)
  trap 'down; rm -rf "$D"' EXIT
  rm -rf "$1"
  mkdir -p "$1"/{messages,opcache}
  ln -s "$1" "$D/image"
  cp "$HERE/LocalSettings.php" "$1"
  echo '<?php $magicWords = [ "en" => [ "disambiguation" => [ 1, "__DISAMBIG__" ] ] ];' >"$1/magic.php"
  start_db
  # Over TCP there is only an account for the databases that tests make.
  sql -e "DROP USER IF EXISTS root@'127.0.0.1', root@'::1';
    GRANT ALL ON \`store%\`.* TO lab@'127.0.0.1' IDENTIFIED BY '$PASS'"
  for l in en uk; do
    install_wiki $l
    reset_sql $l >>"$1/reset.sql"
  done
  down
  mv "$D/db" "$1/db.part"
  mv "$1/db.part" "$1/db"
)

# copy_image gives DIR its database. The image's name is a hash of all that went into it.
copy_image() {
  [ ! -d "$D/db" ] || return 0
  local image
  image=$CACHE/image-$({
    cat "$HERE/wikis.sh" "$HERE/LocalSettings.php" "$MW/includes/Defines.php"
    stat -Lc '%n %Y' "$MW" "$(command -v php)" "$(command -v mariadbd)"
  } | sha256sum | cut -c1-12)
  mkdir -p "$CACHE"
  {
    flock 9
    if [ ! -d "$image/db" ]; then
      find "$CACHE" -maxdepth 1 -name 'image-*' -mtime +7 -exec rm -rf {} +
      build_image "$image"
    fi
  } 9>"$image.lock"
  touch "$image"
  ln -sfn "$image" "$D/image"
  cp -r "$image/db" "$D/db"
}

up() {
  [ ! -s "$D/env" ] || { echo "already up: run down first" >&2; exit 1; }
  copy_image
  start_db
  local uk en l
  { read -r uk; read -r en; } < <(free_ports 2)
  for l in uk en; do
    mkdir -p "$D/$l/tmp"
    echo "${!l}" >"$D/$l/port"
    sql "${l}wiki" -e "REPLACE INTO interwiki (iw_prefix, iw_url, iw_api, iw_wikiid, iw_local, iw_trans) VALUES
      ('uk', 'http://127.0.0.1:$uk/index.php/\$1', '', '', 1, 0),
      ('en', 'http://127.0.0.1:$en/index.php/\$1', '', '', 1, 0)"
    php_for $l -d apc.enable_cli=1 -S "127.0.0.1:${!l}" -t "$MW" >"$D/$l/http.log" 2>&1 </dev/null &
    echo $! >>"$D/pids"
  done
  for l in uk en; do
    for _ in $(seq 600); do grep -qs ' started$' "$D/$l/http.log" && continue 2; sleep .05; done
    cat "$D/$l/http.log" >&2
    return 1
  done
  printf '%s\n' "UK_API=http://127.0.0.1:$uk/api.php" "EN_API=http://127.0.0.1:$en/api.php" \
    REDLINKBOT_USERNAME=LinkBot@lab "REDLINKBOT_PASSWORD=$BOTPASS" "USER_PASS=$PASS" | tee "$D/env"
}

down() {
  for p in $(tac "$D/pids" 2>/dev/null); do
    # A stale pid may have been reused: end it only if it still names DIR.
    cat "/proc/$p/cmdline" "/proc/$p/environ" 2>/dev/null | grep -caF "$D/" >/dev/null || continue
    kill "$p"
    for _ in $(seq 600); do [ -n "$(tr -d '\0' 2>/dev/null <"/proc/$p/cmdline")" ] || break; sleep .1; done
  done
  rm -f "$D/pids" "$D/env"
}

dump() {
  local prefix=$2/$1wiki-${3:-$(date -u +%Y%m%d)}
  mkdir -p "$2"
  mw "$1" dumpBackup.php --current --quiet | bzip2 >"$prefix-pages-articles.xml.bz2"
  for table in page redirect pagelinks linktarget langlinks page_props categorylinks templatelinks; do
    sqldump --opt --quick --skip-add-locks --skip-lock-tables "$1wiki" $table | gzip >"$prefix-$table.sql.gz"
  done
}

case ${1:-} in
fetch) fetch; exit ;;
which) echo "$MW"; exit ;;
esac
[ $# -ge 2 ] || usage
command=$1
mkdir -p "$2"
D=$(realpath "$2")
shift 2
case $command in
up | down | mw | dump) "$command" "$@" ;;
db) copy_image; start_db ;;
reset)
  rm -f "$D"/{uk,en}/{lag,readonly,abusefilter,clock,settings}
  touch "$D"/{uk,en}/reset
  sql <"$D/image/reset.sql" ;;
hold) cat >/dev/null; down; rm -rf "$D" ;;
import) mw "$1" importDump.php -q --username-prefix '' "$2"; mw "$1" runJobs.php -q --type refreshLinks ;;
*) usage ;;
esac
