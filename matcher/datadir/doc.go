// Package datadir keeps the files of a data folder: named arrays in immutable
// files, which are read in place through a memory map.
//
// # Format
//
//	magic     8 bytes, "RLBMAP\x00\x01"
//	sections  each at a multiple of 64, followed by at least 8 zero bytes
//	blocks    the CRC-32C of every 64 KiB up to here
//	table     JSON: the format's name; each section's name, place and CRC-32C
//	footer    the table's length and CRC-32C (4 bytes each), then the magic
//
// Arrays are stored as they lie in memory, so a file suits machines of one
// byte order only.
//
// # Damage
//
// Opening checks the table alone, and takes no time. Nothing that was read from
// a file may be shown or stored before one of two checks has passed:
// [File.Verify] before the work, which reads the whole file, or
// [File.VerifyRead] after it, which reads only what the work has read.
//
// # Generations
//
// Over NFS, a process crashes if another host replaces or removes a file that
// it has mapped. So each version of a file is a generation with a name of its
// own, and the file's name is a symbolic link to the newest:
//
//	index -> generations/index.8
//	generations/index.7
//	generations/index.8
//	lock
//
// A reader holds a shared lock on its generation. Writers, who take turns by
// [Acquire], remove the old generations that no reader holds. In case locks do
// not reach across hosts, the one before the newest also stays for an hour.
package datadir
