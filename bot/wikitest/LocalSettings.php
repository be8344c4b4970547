<?php
// The settings of both test wikis. WIKI_DIR names one wiki's folder, where a test leaves files to change its
// behaviour: lag, readonly, abusefilter, clock and settings.
$dir = getenv( 'WIKI_DIR' );
$read = static fn ( $name ) => is_file( "$dir/$name" ) ? trim( file_get_contents( "$dir/$name" ) ) : '';
if ( is_file( "$IP/includes/PlatformSettings.php" ) ) {
	require_once "$IP/includes/PlatformSettings.php";
}

$wgLanguageCode = basename( $dir );
$wgLocalInterwikis = [ $wgLanguageCode ];
$wgSitename = $wgLanguageCode === 'uk' ? 'Вікіпедія' : 'Wikipedia';
$wgServer = 'http://127.0.0.1:' . $read( 'port' );
$wgScriptPath = '';
$wgDBserver = 'localhost:' . dirname( $dir ) . '/db.sock';
$wgDBname = "{$wgLanguageCode}wiki";
$wgDBuser = 'root';
$wgDBpassword = '';
$wgSecretKey = str_repeat( '0', 64 );
$wgCacheDirectory = $wgTmpDirectory = $wgUploadDirectory = "$dir/tmp";
$wgDBerrorLog = "$dir/error.log";
$wgDebugLogGroups = array_fill_keys( [ 'exception', 'error', 'fatal' ], $wgDBerrorLog );
$wgShowExceptionDetails = true;
$wgUseInstantCommons = $wgPingback = $wgEnableEmail = false;

// As on Wikipedia.
wfLoadSkins( [ 'Vector', 'MinervaNeue' ] );
wfLoadExtensions( [ 'ParserFunctions', 'Cite', 'Scribunto' ] );
$wgDefaultSkin = 'vector-2022';
$wgAllowUserJs = $wgAllowUserCss = true;
$wgScribuntoDefaultEngine = 'luastandalone';
$wgScribuntoEngineConf['luastandalone']['luaPath'] = '/usr/bin/lua5.1';
$wgHooks['ArticleParserOptions'][] = static function ( $article, $options ) {
	$options->setUseParsoid();
};
$wgAutoConfirmCount = 10;
$wgGroupPermissions['sysop']['deleterevision'] = $wgGroupPermissions['sysop']['deletelogentry'] = true;
// The groups of ukwiki's FlaggedRevs, and the page property of Disambiguator. Debian has neither extension.
$wgGroupPermissions['autoreview']['autopatrol'] = true;
$wgGroupPermissions['editor']['patrol'] = true;
$wgExtensionMessagesFiles['Disambiguation'] = __DIR__ . '/magic.php';
$wgHooks['GetDoubleUnderscoreIDs'][] = static function ( &$ids ) {
	$ids[] = 'disambiguation';
};

// What one request leaves for the next is in the database, so that a reset is whole.
$wgMainCacheType = CACHE_HASH;
$wgParserCacheType = $wgMessageCacheType = CACHE_NONE;
$wgSessionCacheType = CACHE_DB;
// Only compiled styles, scripts and extension manifests outlast it in the web server's memory.
if ( PHP_SAPI === 'cli-server' && function_exists( 'apcu_delete' ) && is_file( "$dir/reset" ) ) {
	apcu_delete( new APCUIterator( '/^(?!.*(less|resourceloader|registration))/i' ) );
	unlink( "$dir/reset" );
}

// Cheap, and unfit for a public wiki.
$wgPasswordDefault = 'B';
$wgRateLimits = $wgPasswordAttemptThrottle = [];
$wgJobRunRate = 0; // template changes wait for runJobs.php
$wgLocalisationCacheConf['store'] = 'array';

// What the test has asked for.
$wgReadOnlyFile = "$dir/readonly";
if ( $read( 'abusefilter' ) ) {
	wfLoadExtension( 'AbuseFilter' );
}
if ( $lag = (float)$read( 'lag' ) ) {
	$wgHooks['ApiMaxLagInfo'][] = static function ( &$info ) use ( $lag ) {
		$info = [ 'host' => 'db1', 'lag' => $lag, 'type' => 'db' ];
	};
}
if ( $offset = (int)$read( 'clock' ) ) {
	Wikimedia\Timestamp\ConvertibleTimestamp::setFakeTime( static fn () => time() + $offset );
	header( 'Date: ' . gmdate( DATE_RFC7231, time() + $offset ) );
}
eval( $read( 'settings' ) ); // an included file would stay in the opcode cache

// The messages of these two languages were compiled when the wikis were installed.
if ( in_array( $wgLanguageCode, [ 'uk', 'en' ] ) ) {
	$wgLocalisationCacheConf['storeDirectory'] = __DIR__ . '/messages';
	$wgLocalisationCacheConf['manualRecache'] = true;
}
