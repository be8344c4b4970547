#!/bin/bash
# Two real MediaWikis (uk, en) on MariaDB, on 127.0.0.1, from Debian's packages. No root, nothing outside DIR.
#   wikis.sh up DIR                  install (the first time) and start; prints the addresses and passwords
#   wikis.sh db DIR                  start only MariaDB
#   wikis.sh reset DIR               put both wikis back as they were installed
#   wikis.sh down DIR                stop what was started, by pid
#   wikis.sh hold DIR                wait for the end of stdin, then stop and delete everything
#   wikis.sh mw DIR LANG script.php [args]   run a maintenance script
#   wikis.sh import DIR LANG FILE.xml        import pages, and fill the link tables
#   wikis.sh dump DIR LANG OUTDIR [DATE]     the XML dump, and a .sql.gz per table in Wikimedia's schema of today
# Faults: echo 7 > DIR/uk/lag (replica lag); echo why > DIR/uk/readonly; remove the file to clear.
# touch DIR/uk/abusefilter loads AbuseFilter.
set -euo pipefail
MW=${MW:-/usr/share/mediawiki}
cmd=$1; mkdir -p "$2"; D=$(realpath "$2"); shift 2
PASS=lab-password-123456
BOTPASS=abcdefghijklmnopqrstuvw012345678   # must match [0-9a-w]{32,}
export PATH=$PATH:/usr/sbin

mw() { local l=$1 s=$2; shift 2; MW_CONFIG_FILE=$D/$l/LocalSettings.php php "$MW/maintenance/$s" "$@"; }
port() { php -r '$s=stream_socket_server("tcp://127.0.0.1:0");echo explode(":",stream_socket_get_name($s,false))[1];'; }
sql() { mariadb --no-defaults -S "$D/db.sock" -uroot "$@"; }

start_db() {
  ! sql -e 'select 1' >/dev/null 2>&1 || return 0
  port >"$D/db.port"
  local u=(); [ "$(id -u)" = 0 ] && u=(--user=root)
  local o=(--datadir="$D/db" --tmpdir="$D" --innodb-log-file-size=16M --innodb-flush-log-at-trx-commit=0 --innodb-file-per-table=0 --innodb-doublewrite=0 --debug-no-sync "${u[@]}")
  [ -d "$D/db" ] || mariadb-install-db --no-defaults "${o[@]}" --auth-root-authentication-method=normal --skip-test-db >"$D/db-install.log" 2>&1
  mariadbd --no-defaults "${o[@]}" --skip-name-resolve --bind-address=127.0.0.1 --port="$(cat "$D/db.port")" \
    --socket="$D/db.sock" --pid-file="$D/db.pid" >"$D/db.log" 2>&1 </dev/null &
  echo $! >>"$D/pids"
  # Over TCP there is only an account for the databases that tests make.
  local accounts="DROP USER IF EXISTS root@'127.0.0.1', root@'::1'; GRANT ALL ON \`store%\`.* TO lab@'127.0.0.1' IDENTIFIED BY '$PASS'"
  for _ in $(seq 600); do sql -e "$accounts" >/dev/null 2>&1 && return; sleep .1; done
  cat "$D/db.log" >&2; return 1
}

install_wiki() {
  local l=$1 W=$D/$1 db=(--dbtype mysql --dbserver "localhost:$D/db.sock" --dbuser root --dbpass '')
  mkdir -p "$W"/{cache,tmp}
  local name=Wikipedia; [ "$l" = uk ] && name=Вікіпедія
  mw "$l" install.php "${db[@]}" --dbname "${l}wiki" --confpath "$W" --lang "$l" --scriptpath '' \
    --server http://127.0.0.1 --skins Vector --extensions ParserFunctions,Cite,AbuseFilter --pass "$PASS" "$name" Admin >"$W/install.log" 2>&1 ||
    { cat "$W/install.log" >&2; return 1; }
  sed -i "/wfLoadExtension( 'AbuseFilter' )/d" "$W/LocalSettings.php"
  cat >>"$W/LocalSettings.php" <<'PHP'
if ( is_file( __DIR__ . '/abusefilter' ) ) {
	wfLoadExtension( 'AbuseFilter' );
}
$wgServer = 'http://127.0.0.1:' . trim( file_get_contents( __DIR__ . '/port' ) );
// Debian's PlatformSettings.php points these at /var/cache and /var/log.
$wgCacheDirectory = __DIR__ . '/cache';
$wgDBerrorLog = __DIR__ . '/error.log';
$wgDebugLogGroups = array_fill_keys( [ 'exception', 'error', 'fatal' ], $wgDBerrorLog );
$wgTmpDirectory = $wgUploadDirectory = __DIR__ . '/tmp';
$wgLocalisationCacheConf['store'] = 'array';
$wgUseInstantCommons = $wgPingback = $wgEnableEmail = false;
$wgShowExceptionDetails = $wgAllowUserJs = $wgAllowUserCss = true;
$wgLocalInterwikis = [ $wgLanguageCode ];
$wgPasswordDefault = 'B'; // cheap hashes: lab only
$wgRateLimits = [];
$wgParserCacheType = $wgMainCacheType = CACHE_NONE; // all state is in the database, so a reset is whole
$wgSessionCacheType = CACHE_DB;
$wgPasswordAttemptThrottle = [];
$wgJobRunRate = 0; // template changes wait for runJobs.php
// ukwiki's FlaggedRevs group names (the extension itself is not bundled).
$wgGroupPermissions['autoreview']['autopatrol'] = true;
$wgGroupPermissions['editor']['patrol'] = true;
$wgAutoConfirmCount = 10;
$wgReadOnlyFile = __DIR__ . '/readonly';
$wgHooks['ApiMaxLagInfo'][] = static function ( &$i ) {
	if ( is_file( __DIR__ . '/lag' ) ) {
		$i = [ 'host' => 'db1', 'lag' => (float)file_get_contents( __DIR__ . '/lag' ), 'type' => 'db' ];
	}
};
// Stand-in for Extension:Disambiguator, which Debian does not ship: same page prop.
$wgExtensionMessagesFiles['LabMagic'] = dirname( __DIR__ ) . '/magic.php';
$wgHooks['GetDoubleUnderscoreIDs'][] = static function ( &$ids ) { $ids[] = 'disambiguation'; };
PHP
  cat >>"$W/LocalSettings.php" <<PHP
wfLoadExtension( 'Scribunto' );
\$wgScribuntoDefaultEngine = 'luastandalone';
\$wgScribuntoEngineConf['luastandalone']['luaPath'] = '$(command -v lua5.1)';
PHP
  mw "$l" createAndPromote.php -q --bot LinkBot "$PASS"
  mw "$l" createBotPassword.php -q --appid lab --grants basic,highvolume,editpage,createeditmovepage LinkBot "$BOTPASS"
  mw "$l" createAndPromote.php -q --custom-groups editor Patroller "$PASS"
  mw "$l" createAndPromote.php -q --custom-groups autoreview Trusted "$PASS"
  mw "$l" createAndPromote.php -q Newbie "$PASS"
}

# snapshot writes the SQL that empties a wiki and puts its first rows back. Ids keep growing.
snapshot() {
  {
    sql -N -e "SELECT CONCAT('DELETE FROM \`', table_name, '\`;') FROM information_schema.tables WHERE table_schema = '$1wiki'"
    mariadb-dump --no-defaults -S "$D/db.sock" -uroot --no-create-info --compact --hex-blob --ignore-table="$1wiki.interwiki" "$1wiki"
  } | grep -av '^DELETE FROM `interwiki`' >"$D/$1/reset.sql"
}

down() {
  for p in $(tac "$D/pids" 2>/dev/null); do
    # A stale pid may have been reused: end it only if it still names DIR.
    cat "/proc/$p/cmdline" "/proc/$p/environ" 2>/dev/null | grep -caF "$D/" >/dev/null || continue
    kill "$p"
    for _ in $(seq 100); do [ -n "$(tr -d '\0' 2>/dev/null <"/proc/$p/cmdline")" ] || break; sleep .1; done
  done
  rm -f "$D/pids" "$D/env"
}

start_wiki() {
  local l=$1 W=$D/$1 p; p=$(cat "$W/port")
  [ -f "$W/LocalSettings.php" ] || install_wiki "$l"
  mw "$l" sql.php -q --query "REPLACE INTO interwiki (iw_prefix,iw_url,iw_api,iw_wikiid,iw_local,iw_trans) VALUES
    ('uk','http://127.0.0.1:$UK/index.php/\$1','','',1,0),('en','http://127.0.0.1:$EN/index.php/\$1','','',1,0)" >/dev/null
  [ -f "$W/reset.sql" ] || snapshot "$l"
  MW_CONFIG_FILE=$W/LocalSettings.php php -d opcache.enable_cli=1 -S "127.0.0.1:$p" -t "$MW" >"$W/http.log" 2>&1 </dev/null &
  echo $! >>"$D/pids"
  curl -fsS --noproxy '*' --retry 20 --retry-delay 1 --retry-connrefused -o /dev/null \
    "http://127.0.0.1:$p/api.php?action=query&meta=siteinfo&format=json" 2>>"$W/http.log"
}

case $cmd in
up)
  [ ! -s "$D/env" ] || { echo "already up: run down first" >&2; exit 1; }
  start_db
  mkdir -p "$D/uk" "$D/en"
  UK=$(port); EN=$UK; while [ "$EN" = "$UK" ]; do EN=$(port); done
  echo "$UK" >"$D/uk/port"; echo "$EN" >"$D/en/port"
  echo '<?php $magicWords = [ "en" => [ "disambiguation" => [ 1, "__DISAMBIG__" ] ] ];' >"$D/magic.php"
  start_wiki uk & a=$!; start_wiki en & b=$!
  wait $a; wait $b
  printf '%s\n' "UK_API=http://127.0.0.1:$UK/api.php" "EN_API=http://127.0.0.1:$EN/api.php" \
    REDLINKBOT_USERNAME=LinkBot@lab "REDLINKBOT_PASSWORD=$BOTPASS" "USER_PASS=$PASS" | tee "$D/env" ;;
db) start_db ;;
reset) for l in uk en; do rm -f "$D/$l"/{lag,readonly,abusefilter}; sql "${l}wiki" <"$D/$l/reset.sql"; done ;;
down) down ;;
hold) cat >/dev/null; down; rm -rf "$D" ;;
mw) mw "$@" ;;
import) mw "$1" importDump.php -q --username-prefix '' "$2"; mw "$1" runJobs.php -q --type refreshLinks ;;
dump)
  l=$1; mkdir -p "$2"; pre=$2/${l}wiki-${3:-$(date -u +%Y%m%d)}
  mw "$l" dumpBackup.php --current --quiet | bzip2 >"$pre-pages-articles.xml.bz2"
  # This MediaWiki still keeps titles in pagelinks; Wikimedia has moved them to linktarget.
  sql -e "CREATE OR REPLACE DATABASE ${l}modern CHARACTER SET binary; USE ${l}modern;
    CREATE TABLE linktarget LIKE ${l}wiki.linktarget; INSERT INTO linktarget SELECT * FROM ${l}wiki.linktarget;
    INSERT IGNORE INTO linktarget (lt_namespace,lt_title) SELECT * FROM (SELECT DISTINCT pl_namespace,pl_title FROM ${l}wiki.pagelinks) x ORDER BY MD5(pl_title);
    CREATE TABLE pagelinks (pl_from INT UNSIGNED NOT NULL DEFAULT 0, pl_from_namespace INT NOT NULL DEFAULT 0, pl_target_id BIGINT UNSIGNED NOT NULL,
      PRIMARY KEY (pl_from,pl_target_id), KEY pl_target_id (pl_target_id,pl_from), KEY pl_backlinks_namespace_target_id (pl_from_namespace,pl_target_id,pl_from));
    INSERT INTO pagelinks SELECT pl_from,pl_from_namespace,lt_id FROM ${l}wiki.pagelinks JOIN linktarget ON lt_namespace=pl_namespace AND lt_title=pl_title"
  for t in page redirect pagelinks linktarget langlinks page_props categorylinks templatelinks; do
    db=${l}wiki; case $t in pagelinks|linktarget) db=${l}modern ;; esac
    mariadb-dump --no-defaults -S "$D/db.sock" -uroot --opt --quick --skip-add-locks --skip-lock-tables "$db" $t | gzip >"$pre-$t.sql.gz"
  done ;;
*) sed -n 2,12p "$0" >&2; exit 2 ;;
esac
