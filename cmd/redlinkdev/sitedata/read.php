<?php
// Prints, as JSON, the variables of MediaWiki's language files and the tables of its script converters.
// The argument is MediaWiki's folder. No wiki needs to be installed there.
$IP = $argv[1];
require "$IP/includes/AutoLoader.php";
require "$IP/includes/Defines.php";
require "$IP/vendor/autoload.php";

function variables( string $file ): array {
	require $file;
	return get_defined_vars();
}

$modules = variables( "$IP/extensions/Scribunto/Scribunto.namespaces.php" )['namespaceNames'];
$languages = [];
foreach ( glob( "$IP/languages/messages/Messages*.php" ) as $file ) {
	$code = strtr( strtolower( substr( basename( $file, '.php' ), strlen( 'Messages' ) ) ), '_', '-' );
	$v = variables( $file );
	$namespaces = $v['namespaceAliases'] ?? [];
	foreach ( [ $v['namespaceNames'] ?? [], $v['namespaceGenderAliases'] ?? [], $modules[$code] ?? [] ] as $list ) {
		foreach ( $list as $number => $names ) {
			$namespaces += array_fill_keys( (array)$names, $number );
		}
	}
	$languages[$code] = [
		'fallback' => $v['fallback'] ?? '' ?: '',
		'trail' => $v['linkTrail'] ?? '',
		'namespaces' => (object)array_filter( $namespaces, 'is_int' ),
		// The first item says whether letter case matters.
		'words' => (object)array_map( static fn ( $word ) => array_slice( $word, 1 ), $v['magicWords'] ?? [] ),
	];
}

$table = static fn ( $class, $name ) => ( new ReflectionClassConstant( $class, $name ) )->getValue();
$han = MediaWiki\Languages\Data\ZhConversion::class;
echo json_encode( [
	'version' => MW_VERSION,
	'languages' => $languages,
	'codes' => LanguageCode::getDeprecatedCodeMapping() + MediaWiki\MainConfigSchema::ExtraLanguageCodes['default'],
	'han' => [ $han::ZH_TO_HANS, $han::ZH_TO_HANT, $han::ZH_TO_CN, $han::ZH_TO_TW, $han::ZH_TO_HK ],
	'latin' => [
		'sr sh' => $table( SrConverter::class, 'TO_LATIN' ),
		'uz' => $table( UzConverter::class, 'TO_LATIN' ),
		'tg' => $table( TgConverter::class, 'TABLE' ),
		'tly' => $table( TlyConverter::class, 'TO_LATIN' ),
		'shi' => $table( ShiConverter::class, 'TO_LATIN' ),
		'zgh' => $table( ZghConverter::class, 'TO_LATIN' ),
		'iu' => $table( IuConverter::class, 'TO_LATIN' ),
	],
], JSON_THROW_ON_ERROR );
